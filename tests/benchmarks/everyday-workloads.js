// As workloads.js, but written as apps are, with more of the program's own methods and of Foundation.
import { imports } from "./sources.js";

export const everydayWorkloads = {
  "overrides and super": (turns) => ({
    objc: `${imports}
@interface Shape : NSObject
@property (nonatomic) double side;
- (double)area;
@end
@implementation Shape
- (double)area { return _side * _side; }
- (double)weigh:(Shape *)other { return [self area] > [other area] ? 1 : 0; }
@end
@interface Wedge : Shape @end
@implementation Wedge
- (double)area { return [super area] / 2; }
@end
int main(void) {
    Shape *shapes[8];
    for (int i = 0; i < 8; i++) (shapes[i] = i % 2 ? [Wedge new] : [Shape new]).side = i + 1;
    double wins = 0;
    for (int i = 0; i < ${turns}; i++) wins += [shapes[i % 8] weigh:shapes[i / 8 % 8]];
    printf("%.0f", wins);
}`,
    js: `
class Shape {
  area() { return this.side * this.side; }
  weigh(other) { return this.area() > other.area() ? 1 : 0; }
}
class Wedge extends Shape {
  area() { return super.area() / 2; }
}
(() => {
  const shapes = Array.from({ length: 8 }, (_, i) => Object.assign(i % 2 ? new Wedge() : new Shape(), { side: i + 1 }));
  let wins = 0;
  for (let i = 0; i < ${turns}; i++) wins += shapes[i % 8].weigh(shapes[(i >> 3) % 8]);
  return wins;
})()`,
  }),

  "category property": (turns) => ({
    objc: `${imports}
@interface NSObject (Count)
@property (nonatomic) int count;
@end
@implementation NSObject (Count)
- (int)count { return [objc_getAssociatedObject(self, _cmd) intValue]; }
- (void)setCount:(int)count { objc_setAssociatedObject(self, @selector(count), @(count), OBJC_ASSOCIATION_RETAIN_NONATOMIC); }
@end
int main(void) {
    NSObject *hosts[1000];
    for (int i = 0; i < 1000; i++) hosts[i] = [NSObject new];
    for (int i = 0; i < ${turns}; i++) hosts[i % 1000].count += i % 3;
    printf("%d", hosts[7].count);
}`,
    js: `
const table = new Map(), key = {};
class Host {
  count() { return table.get(this)?.get(key) ?? 0; }
  setCount(count) {
    let inner = table.get(this);
    if (!inner) table.set(this, (inner = new Map()));
    inner.set(key, count);
  }
}
(() => {
  const hosts = Array.from({ length: 1000 }, () => new Host());
  for (let i = 0; i < ${turns}; i++) hosts[i % 1000].setCount(hosts[i % 1000].count() + (i % 3));
  return hosts[7].count();
})()`,
  }),

  "own init and dealloc": (turns) => ({
    objc: `${imports}
static long gone;
@interface Node : NSObject
@property (nonatomic, readonly) int rank;
@end
@implementation Node
- (instancetype)initWithRank:(int)rank {
    if ((self = [super init])) _rank = rank;
    return self;
}
- (void)dealloc { gone += _rank; }
@end
int main(void) {
    for (int i = 0; i < ${turns}; i++) (void)[[Node alloc] initWithRank:i % 5];
    printf("%ld", gone);
}`,
    js: `
let gone = 0;
class Base {}
class Node extends Base {
  constructor(rank) { super(); this.rank = rank; }
  dealloc() { gone += this.rank; }
}
(() => {
  for (let i = 0; i < ${turns}; i++) new Node(i % 5).dealloc();
  return gone;
})()`,
  }),

  "short-lived hosts": (turns) => ({
    objc: `${imports}
static char key;
int main(void) {
    long found = 0;
    for (int i = 0; i < ${turns}; i++) @autoreleasepool {
        NSObject *host = [NSObject new];
        objc_setAssociatedObject(host, &key, [NSObject new], OBJC_ASSOCIATION_RETAIN);
        if (objc_getAssociatedObject(host, &key)) found++;
    }
    printf("%ld", found);
}`,
    js: `
const table = new Map(), key = {};
class Thing {}
(() => {
  let found = 0;
  for (let i = 0; i < ${turns}; i++) {
    const host = new Thing();
    table.set(host, new Map().set(key, new Thing()));
    if (table.get(host).get(key)) found++;
    table.delete(host);
  }
  return found;
})()`,
  }),
};
