// What the SDK's bodies share, and programs do not see.
