// Ordinary class code of about a given length. Each `edition` has other names, so nothing can be reused.

const classPair = (name) => `
@interface ${name} : NSObject <NSCopying>
@property (nonatomic, copy) NSString *title;
@property (nonatomic, strong) NSMutableArray<NSNumber *> *scores;
@property (nonatomic, weak) ${name} *parent;
- (instancetype)initWithTitle:(NSString *)title limit:(NSInteger)limit;
- (double)averageAbove:(int)floor;
@end

@interface ${name} () {
    NSInteger _limit;
    struct { unsigned dirty : 1; unsigned sealed : 1; } _flags;
}
@property (nonatomic, copy) void (^onChange)(NSInteger count);
@end

@implementation ${name}
- (instancetype)initWithTitle:(NSString *)title limit:(NSInteger)limit {
    if ((self = [super init])) {
        _title = [title copy];
        _limit = limit > 0 ? limit : 16;
        _scores = [NSMutableArray array];
        __weak typeof(self) weakSelf = self;
        self.onChange = ^(NSInteger count) { NSLog(@"%@ has %ld", weakSelf.title, (long)count); };
    }
    return self;
}
- (double)averageAbove:(int)floor {
    double total = 0;
    int counted = 0;
    for (NSNumber *score in self.scores) {
        if (score.intValue <= floor || counted >= _limit) continue;
        total += score.doubleValue;
        counted++;
    }
    _flags.dirty = 0;
    return counted ? total / counted : 0;
}
- (id)copyWithZone:(NSZone *)zone {
    ${name} *copy = [[${name} alloc] initWithTitle:self.title limit:_limit];
    for (NSUInteger i = 0; i < _scores.count; i++) [copy.scores addObject:@(_scores[i].intValue + 1)];
    return copy;
}
@end

@interface ${name} (Notes)
@property (nonatomic, copy) NSString *note;
@end

@implementation ${name} (Notes)
- (NSString *)note { return objc_getAssociatedObject(self, _cmd); }
- (void)setNote:(NSString *)note {
    objc_setAssociatedObject(self, @selector(note), note, OBJC_ASSOCIATION_COPY_NONATOMIC);
}
@end
`;

export const imports = "#import <Foundation/Foundation.h>\n#import <objc/runtime.h>\n";

export function classCode(lines, edition) {
  const count = Math.max(1, Math.round(lines / classPair("").split("\n").length));
  return imports + Array.from({ length: count }, (_, index) => classPair(`Board${edition}x${index}`)).join("");
}

export const programOf = (lines) => `${classCode(lines, 0)}
int main(void) {
    Board0x0 *board = [[Board0x0 alloc] initWithTitle:@"first" limit:3];
    for (int i = 0; i < 50; i++) board.note = [NSString stringWithFormat:@"note %d", i];
}
`;

/** One class, and one category on it, with `count` methods between them. */
export function wideClassOf(count) {
  const methods = (prefix) =>
    Array.from({ length: count / 2 }, (_, index) => `- (int)${prefix}${index} { return ${index}; }\n`).join("");
  return `${imports}@interface Wide : NSObject\n@end\n@implementation Wide\n${methods("own")}@end
@implementation Wide (More)\n${methods("more")}@end
int main(void) {
    Wide *wide = [Wide new];
    for (int i = 0; i < 50; i++) objc_setAssociatedObject(wide, 0, [NSString stringWithFormat:@"note %d", i], 1);
}
`;
}

export const scenarioOf = (text, rest = {}) => ({ files: [{ name: "main.m", text }], ...rest });

/** Work for every panel: `scale` times 60 lines of classes, 4 live hosts, 4 lines of output and a warning. */
export const busyProgramOf = (scale) => `${classCode(60 * scale, 0)}
${Array.from({ length: scale }, (_, index) => `static int count${index};\n#warning check ${index}\n`).join("")}
int main(void) {
    NSMutableArray *boards = [NSMutableArray array];
    for (int i = 0; i < ${4 * scale}; i++) {
        Board0x0 *board = [[Board0x0 alloc] initWithTitle:nil limit:3];
        board.parent = boards.lastObject;
        board.note = [NSString stringWithFormat:@"the note of board %d", i];
        [boards addObject:board];
        printf("%s\\n", board.note.UTF8String);
    }
    printf("done\\n");
}
`;

export const scales = [1, 10, 100];
