int main(void) {
  dispatch_semaphore_t ping = dispatch_semaphore_create(0), pong = dispatch_semaphore_create(0);
  dispatch_async(dispatch_get_global_queue(0, 0), ^{
    dispatch_semaphore_signal(ping);
    dispatch_semaphore_wait(pong, DISPATCH_TIME_FOREVER);
  });
  dispatch_semaphore_wait(ping, DISPATCH_TIME_FOREVER);
  dispatch_semaphore_signal(pong);
}
//! unsupported: sdk-needs-threads
