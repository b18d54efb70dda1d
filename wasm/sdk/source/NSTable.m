// The hash table behind dictionaries and sets. Its sizes and linear probing are CoreFoundation's, so keys usually come
// out in the order that they do on a device.
#import "Private.h"

static const unsigned short sizes[] = {0, 3, 7, 13, 23, 41, 71, 127, 191, 251, 383, 631, 1087};
static const unsigned short capacities[] = {0, 3, 6, 11, 19, 32, 52, 85, 118, 155, 237, 390, 672};

static NSUInteger sizeFor(NSUInteger count) {
  for (int index = 0; index < sizeof sizes / sizeof *sizes; index++)
    if (count <= capacities[index]) return sizes[index];
  NSUInteger size = 2175;
  while (count > size / 2) size = size * 2 + 1;
  return size;
}

static _NSEntry *place(_NSTable *table, _NSEntry entry) {
  NSUInteger index = entry.hash % table->size;
  while (table->entries[index].key) index = (index + 1) % table->size;
  table->entries[index] = entry;
  return &table->entries[index];
}

void _NSTableReserve(_NSTable *table, NSUInteger count) {
  if (count <= table->size / 2) return;
  _NSTable old = *table;
  NSUInteger size = sizeFor(count);
  if (size <= old.size) return;
  table->entries = calloc(size, sizeof(_NSEntry));
  table->size = size;
  for (NSUInteger index = 0; index < old.size; index++)
    if (old.entries[index].key) place(table, old.entries[index]);
  free(old.entries);
}

static _NSEntry *find(_NSTable *table, id key, NSUInteger hash) {
  for (NSUInteger tried = 0; tried < table->size; tried++) {
    _NSEntry *entry = &table->entries[(hash % table->size + tried) % table->size];
    if (!entry->key) break;
    if (entry->key == key || (entry->hash == hash && [entry->key isEqual:key])) return entry;
  }
  return NULL;
}

_NSEntry *_NSTableFind(_NSTable *table, id key) { return key && table->count ? find(table, key, [key hash]) : NULL; }

_NSEntry *_NSTableAdd(_NSTable *table, id key, BOOL copiesKey) {
  NSUInteger hash = [key hash];
  _NSEntry *entry = find(table, key, hash);
  table->mutations++;
  if (entry) return entry;
  key = copiesKey ? [key copyWithZone:NULL] : objc_retain(key);
  _NSTableReserve(table, ++table->count);
  return place(table, (_NSEntry){key, nil, hash});
}

void _NSEntrySetValue(_NSEntry *entry, id value) {
  id old = entry->value;
  entry->value = objc_retain(value);
  objc_release(old);
}

void _NSTableRemove(_NSTable *table, id key) {
  _NSEntry *entry = _NSTableFind(table, key);
  if (!entry) return;
  _NSEntry removed = *entry;
  *entry = (_NSEntry){0};
  table->count--;
  table->mutations++;
  // The entries that probed past it are placed again.
  NSUInteger index = entry - table->entries;
  for (NSUInteger left = table->count; left && (entry = &table->entries[++index % table->size])->key; left--) {
    _NSEntry moved = *entry;
    *entry = (_NSEntry){0};
    place(table, moved);
  }
  objc_release(removed.key);
  objc_release(removed.value);
}

void _NSTableClear(_NSTable *table) {
  _NSTable old = *table;
  *table = (_NSTable){NULL, 0, 0, old.mutations + 1};
  for (NSUInteger index = 0; index < old.size; index++) {
    objc_release(old.entries[index].key);
    objc_release(old.entries[index].value);
  }
  free(old.entries);
}

NSUInteger _NSTableEnumerate(_NSTable *table, NSFastEnumerationState *state, id *keys, NSUInteger capacity) {
  NSUInteger count = 0;
  for (; state->state < table->size && count < capacity; state->state++)
    if ((keys[count] = table->entries[state->state].key)) count++;
  state->itemsPtr = keys;
  state->mutationsPtr = &table->mutations;
  return count;
}
