#include "platform/system/message_queue.h"
#include "tests/support/check.h"

#include <sched.h>
#include <semaphore.h>

typedef struct {
    sem_t may_go_on;
    int count, wrong;
} receiver_t;

static size_t size_of_message(int number) {
    return (size_t)number * 7 % 50;
}

static void receive(void *context, const void *message, size_t size) {
    receiver_t *receiver = context;
    sem_wait(&receiver->may_go_on);
    sem_post(&receiver->may_go_on);
    receiver->wrong += size != size_of_message(receiver->count);
    for (size_t i = 0; i < size; i++) {
        receiver->wrong += ((const uint8_t *)message)[i] != (uint8_t)(receiver->count + i);
    }
    receiver->count++;
}

static bool send_numbered(message_queue_t *queue, int number) {
    uint8_t message[50];
    for (size_t i = 0; i < sizeof message; i++) {
        message[i] = (uint8_t)(number + i);
    }
    return message_queue_send(queue, message, size_of_message(number));
}

TEST(a_stalled_receiver_never_holds_up_the_sender_and_then_gets_everything_in_order) {
    receiver_t receiver = {0};
    sem_init(&receiver.may_go_on, 0, 0);
    message_queue_t *queue = message_queue_open(1001, receive, &receiver);
    int sent = 0;
    while (send_numbered(queue, sent)) {
        sent++;
    }
    assert_in_range(sent, 25, 40);
    sem_post(&receiver.may_go_on);
    for (; sent < 500; sent++) {
        while (!send_numbered(queue, sent)) {
            sched_yield();
        }
    }
    message_queue_close(queue);
    assert_int_equal(receiver.count, 500);
    assert_int_equal(receiver.wrong, 0);
}
int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_stalled_receiver_never_holds_up_the_sender_and_then_gets_everything_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
