// The same work in Objective-C and in JavaScript. Each prints, or gives, the same number.
import { imports } from "./sources.js";

const counter = `${imports}
@interface Counter : NSObject
@property (nonatomic) long total;
@property (nonatomic, strong) Counter *next;
@end
@implementation Counter
- (void)add:(long)amount { self.total = self.total + amount; }
@end
`;

const counterClass = `
class Counter {
  constructor() { this._total = 0; this._next = null; }
  total() { return this._total; }
  setTotal(total) { this._total = total; }
  next() { return this._next; }
  setNext(next) { this._next = next; }
  add(amount) { this.setTotal(this.total() + amount); }
}
`;

export const workloads = {
  messages: (turns) => ({
    objc: `${counter}
int main(void) {
    Counter *counter = [Counter new];
    for (int i = 0; i < ${turns}; i++) [counter add:i & 7];
    printf("%ld", counter.total);
}`,
    js: `${counterClass}
(() => {
  const counter = new Counter();
  for (let i = 0; i < ${turns}; i++) counter.add(i & 7);
  return counter.total();
})()`,
  }),

  associations: (turns) => ({
    objc: `${counter}
static char keys[4];
int main(void) {
    Counter *hosts[64], *value = [Counter new];
    for (int i = 0; i < 64; i++) hosts[i] = [Counter new];
    long hits = 0;
    for (int i = 0; i < ${turns}; i++) {
        objc_setAssociatedObject(hosts[i & 63], &keys[i >> 6 & 3], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        if (objc_getAssociatedObject(hosts[i * 7 & 63], &keys[i & 3])) hits++;
    }
    printf("%ld", hits);
}`,
    js: `${counterClass}
const table = new Map();
function setAssociated(host, key, value) {
  let inner = table.get(host);
  if (!inner) table.set(host, (inner = new Map()));
  inner.set(key, value);
}
const getAssociated = (host, key) => table.get(host)?.get(key);
(() => {
  const keys = [{}, {}, {}, {}], hosts = Array.from({ length: 64 }, () => new Counter()), value = new Counter();
  let hits = 0;
  for (let i = 0; i < ${turns}; i++) {
    setAssociated(hosts[i & 63], keys[(i >> 6) & 3], value);
    if (getAssociated(hosts[(i * 7) & 63], keys[i & 3])) hits++;
  }
  return hits;
})()`,
  }),

  "allocate and free": (turns) => ({
    objc: `${counter}
int main(void) {
    long sum = 0;
    for (int i = 0; i < ${turns}; i++) {
        Counter *first = [[Counter alloc] init];
        first.next = [Counter new];
        first.total = i & 3;
        sum += first.total;
    }
    printf("%ld", sum);
}`,
    js: `${counterClass}
(() => {
  let sum = 0;
  for (let i = 0; i < ${turns}; i++) {
    const first = new Counter();
    first.setNext(new Counter());
    first.setTotal(i & 3);
    sum += first.total();
  }
  return sum;
})()`,
  }),
};

export const manyHosts = (hosts) => `${counter}
static char keys[4];
static Counter *hosts[${hosts}];
int main(void) {
    Counter *value = [Counter new];
    for (int i = 0; i < ${hosts}; i++) {
        hosts[i] = [Counter new];
        for (int k = 0; k < 4; k++) objc_setAssociatedObject(hosts[i], &keys[k], value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    }
}`;
