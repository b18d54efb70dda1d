// Everything that a program sees without importing it.
// A function that is declared here and has no body is a native, or else ends the run as unsupported.
// A method is declared only if it is implemented.
// clang-format off
#import "Availability.h"
#import "CTypes.h"
#import "CLibrary.h"
#import "ObjCRuntime.h"
#import "NSObjCRuntime.h"
#import "NSObject.h"
#import "CoreGraphics.h"
#import "Dispatch.h"
#import "NSString.h"
#import "NSValue.h"
#import "NSCollections.h"
#import "NSKeyValue.h"
#import "Foundation.h"
#import "UIKit.h"
