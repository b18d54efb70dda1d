// One sentence for each step, and a word or two for each phase.
#pragma once

#include "support/message.hpp"

namespace lens::inspect::step_messages {

constexpr MessageKind statement{"step-statement", "In {0}, line {1} is about to run."};

constexpr MessageKind mapImages{"step-map-images",
                                "map_images: the runtime registers the program's classes, selectors and protocols."};
constexpr MessageKind loadImages{"step-load-images", "load_images: the runtime gets ready to call every +load."};
constexpr MessageKind callLoad{"step-call-load",
                               "The runtime calls {0} directly, not by a message, so none is skipped."};
constexpr MessageKind callInitialize{"step-call-initialize",
                                     "{0} is about to get its first message, so it is sent +initialize first."};
constexpr MessageKind allocateRw{
    "step-allocate-rw", "Realizing {0} starts with a new class_rw_t, which points at the compiler's class_ro_t."};
constexpr MessageKind slideIvars{
    "step-slide-ivars", "The superclass is larger than the compiler knew, so the ivars of {0} slide by {1} bytes."};
constexpr MessageKind realized{"step-realized", "{0} is realized: it is linked to its superclass and ready for use."};
constexpr MessageKind queueCategory{"step-queue-category", "{0} is not realized yet, so its category {1} waits."};
constexpr MessageKind allocateRwe{"step-allocate-rwe",
                                  "The lists of {0} are about to change and ro cannot, so it gets a class_rw_ext_t."};
constexpr MessageKind attachCategory{
    "step-attach-category", "The lists of the category {1} go in front of those of {0}; nothing is overwritten."};

constexpr MessageKind cacheMiss{"step-cache-miss", "{1} is not in the method cache of {0}, so the lists are searched."};
constexpr MessageKind methodFound{"step-method-found", "The lists of {0} have {1}, which runs {2}."};
constexpr MessageKind methodNotFound{"step-method-not-found", "The lists of {0} do not have {1}."};
constexpr MessageKind resolve{"step-resolve", "No class has {1}, so {0} is sent +{2} and may add it."};
constexpr MessageKind fillCache{"step-fill-cache", "The cache of {0} now maps {1} to {2}."};
constexpr MessageKind forward{"step-forward", "{0} has no method for {1}, so the message is forwarded."};
constexpr MessageKind redirect{"step-redirect", "-forwardingTargetForSelector: gave {0}, so {1} is sent there."};

constexpr MessageKind retainValue{"step-retain-value",
                                  "The policy is {1}, so {0} is retained before the lock is taken."};
constexpr MessageKind retainResult{"step-retain-result",
                                   "The policy is {1}, so the get retains {0} while it holds the lock."};
constexpr MessageKind copyValue{"step-copy-value", "The policy is {1}, so the value was sent -copy, which gave {0}."};
constexpr MessageKind lock{"step-lock", "The runtime takes the one lock that guards every object's associations."};
constexpr MessageKind hashHost{"step-hash-host",
                               "The address of {0} hashes to {1}, which is bucket {2} of {3} in the outer table."};
constexpr MessageKind hashKey{"step-hash-key",
                              "The address {0} hashes to {1}, which is bucket {2} of {3} in the inner map."};
constexpr MessageKind noBuckets{"step-no-buckets", "The table has no buckets yet, so {0} is not in it."};
constexpr MessageKind probeMatch{"step-probe-match", "Bucket {1} holds {0}."};
constexpr MessageKind probeEmpty{"step-probe-empty", "Bucket {1} is empty, so {0} is not in the table."};
constexpr MessageKind probeTombstone{"step-probe-tombstone",
                                     "Bucket {1} is a tombstone, so the search for {0} goes on."};
constexpr MessageKind probeOther{"step-probe-other", "Bucket {1} holds {2}, so the search for {0} goes on."};
constexpr MessageKind chainEnd{"step-chain-end", "The chain of bucket {1} ends without {0}."};
constexpr MessageKind treeMatch{"step-tree-match", "The ordered map has {0}."};
constexpr MessageKind treeMiss{"step-tree-miss", "The ordered map does not have {0}."};
constexpr MessageKind firstBuckets{"step-first-buckets", "The table allocates its first {1} buckets."};
constexpr MessageKind grow{"step-grow", "The table grows from {0} to {1} buckets, and every entry is placed afresh."};
constexpr MessageKind shrink{"step-shrink",
                             "The table shrinks from {0} to {1} buckets, and every entry is placed afresh."};
constexpr MessageKind sweep{"step-sweep",
                            "Too few buckets are empty, so the table is rebuilt at {1} to clear its tombstones."};
constexpr MessageKind insertHost{"step-insert-host",
                                 "{0} takes bucket {1} of the outer table, with an empty inner map."};
constexpr MessageKind insertKey{"step-insert-key",
                                "{0} takes slot {1} of the inner map, with the value {2} and the policy {3}."};
constexpr MessageKind replace{
    "step-replace", "{0} is already there, so {1} takes the place of {2}. Nothing is released while the lock is held."};
constexpr MessageKind eraseHost{"step-erase-host", "{0} leaves the outer table, and bucket {1} becomes a tombstone."};
constexpr MessageKind eraseKey{"step-erase-key", "{0} leaves the inner map, and bucket {1} becomes a tombstone."};
constexpr MessageKind unlink{"step-unlink", "The node of {0} is unlinked and freed."};
constexpr MessageKind freeOuterBuckets{"step-free-outer-buckets",
                                       "The outer table is now empty, so it frees its buckets."};
constexpr MessageKind freeInnerBuckets{"step-free-inner-buckets",
                                       "The inner map is now empty, so it frees its buckets."};
constexpr MessageKind setHasAssoc{
    "step-set-has-assoc",
    "The isa of {0} gets has_assoc, so that dealloc will look in the table. It is never cleared."};
constexpr MessageKind unlock{"step-unlock", "The lock is dropped."};
constexpr MessageKind unlockWithResult{"step-unlock-with-result", "The lock is dropped, and the get gives {0}."};
constexpr MessageKind releaseValue{"step-release-value", "{0} was stored as {1}, so it is released, outside the lock."};
constexpr MessageKind autoreleaseValue{"step-autorelease-value",
                                       "{0} is autoreleased, so it outlives a set on another thread."};

constexpr MessageKind sendDealloc{"step-send-dealloc", "Nothing retains {0} any more, so it is sent -dealloc."};
constexpr MessageKind cxxDestruct{"step-cxx-destruct",
                                  "The .cxx_destruct of {1} releases the ivars that it declares in {0}."};
constexpr MessageKind clearWeak{"step-clear-weak", "Weak variables that pointed at {0} are set to nil: {1} in all."};
constexpr MessageKind free{"step-free", "The memory of the {1} at {0} is freed."};

constexpr MessageKind mapImagesLabel{"phase-map-images", "map images"};
constexpr MessageKind loadImagesLabel{"phase-load-images", "load images"};
constexpr MessageKind callLoadLabel{"phase-call-load", "call +load"};
constexpr MessageKind callInitializeLabel{"phase-call-initialize", "send +initialize"};
constexpr MessageKind allocateRwLabel{"phase-allocate-rw", "make rw"};
constexpr MessageKind slideIvarsLabel{"phase-slide-ivars", "slide ivars"};
constexpr MessageKind realizedLabel{"phase-realized", "realized"};
constexpr MessageKind queueCategoryLabel{"phase-queue-category", "queue category"};
constexpr MessageKind allocateRweLabel{"phase-allocate-rwe", "make rwe"};
constexpr MessageKind attachCategoryLabel{"phase-attach-category", "attach category"};
constexpr MessageKind cacheMissLabel{"phase-cache-miss", "cache miss"};
constexpr MessageKind searchClassLabel{"phase-search-class", "search class"};
constexpr MessageKind resolveLabel{"phase-resolve", "resolve"};
constexpr MessageKind fillCacheLabel{"phase-fill-cache", "fill cache"};
constexpr MessageKind forwardLabel{"phase-forward", "forward"};
constexpr MessageKind redirectLabel{"phase-redirect", "redirect"};
constexpr MessageKind retainValueLabel{"phase-retain-value", "retain value"};
constexpr MessageKind copyValueLabel{"phase-copy-value", "copy value"};
constexpr MessageKind lockLabel{"phase-lock", "lock"};
constexpr MessageKind hashHostLabel{"phase-hash-host", "hash object"};
constexpr MessageKind hashKeyLabel{"phase-hash-key", "hash key"};
constexpr MessageKind probeHostLabel{"phase-probe-host", "find object"};
constexpr MessageKind probeKeyLabel{"phase-probe-key", "find key"};
constexpr MessageKind growLabel{"phase-grow", "grow"};
constexpr MessageKind insertHostLabel{"phase-insert-host", "add object"};
constexpr MessageKind insertKeyLabel{"phase-insert-key", "add key"};
constexpr MessageKind replaceLabel{"phase-replace", "swap"};
constexpr MessageKind eraseHostLabel{"phase-erase-host", "erase object"};
constexpr MessageKind eraseKeyLabel{"phase-erase-key", "erase key"};
constexpr MessageKind freeBucketsLabel{"phase-free-buckets", "free buckets"};
constexpr MessageKind setHasAssocLabel{"phase-set-has-assoc", "set has_assoc"};
constexpr MessageKind unlockLabel{"phase-unlock", "unlock"};
constexpr MessageKind releaseValueLabel{"phase-release-value", "release old value"};
constexpr MessageKind autoreleaseValueLabel{"phase-autorelease-value", "autorelease"};
constexpr MessageKind sendDeallocLabel{"phase-send-dealloc", "send -dealloc"};
constexpr MessageKind cxxDestructLabel{"phase-cxx-destruct", "release ivars"};
constexpr MessageKind clearWeakLabel{"phase-clear-weak", "clear weak"};
constexpr MessageKind freeLabel{"phase-free", "free"};

} // namespace lens::inspect::step_messages
