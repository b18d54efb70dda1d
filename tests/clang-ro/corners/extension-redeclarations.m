#import <UIKit/UIKit.h>

@interface A : NSObject
@property (nonatomic, readonly, copy) id a;
@property (readonly, getter=isB) int b;
@property (readonly) id c;
@property (atomic, readonly) int d;
@property (readonly) NSString *e;
@property (readonly) int f;
@end

@interface A ()
@property (nonatomic, strong) id a;
@property (getter=hasB) int b;
@property (weak) id c;
@property (nonatomic) int d;
@property (readonly) int f;
@property int g;
@property int g;
@end

@interface A ()
@property int g;
@end

@implementation A
@end
