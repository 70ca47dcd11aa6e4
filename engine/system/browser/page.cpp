#include "system/browser/page.hpp"

#include <emscripten.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

#include <cerrno>
#include <condition_variable>
#include <cstdlib>
#include <deque>
#include <future>
#include <mutex>

// Each is defined in bridge.js.
extern "C" {
void ferz_call_page(void* call, const char* method, const char* arguments, const char* bytes,
                    std::size_t size);
void ferz_connect_page(const char* folder);
}

namespace ferz {
namespace {

/// It lives until the page has answered.
struct PageCall {
    const char* method;
    std::string arguments;
    std::string_view bytes;
    /// Behind `bytes`, where the caller does not wait.
    std::string own_bytes = {};
    std::string answer_bytes = {};
    std::promise<tl::expected<PageAnswer, int>> answer = {};
};

struct PageInbox {
    std::mutex mutex;
    std::condition_variable posted;
    std::deque<PageValue> messages;
};

PageInbox& page_inbox() {
    static PageInbox inbox;
    return inbox;
}

/// Users' text may be no UTF-8.
std::string json_text(const PageValue& value) {
    return value.dump(-1, ' ', false, PageValue::error_handler_t::replace);
}

void on_main_thread(std::function<void()> work) {
    static emscripten::ProxyingQueue queue;
    queue.proxyAsync(emscripten_main_runtime_thread_id(), std::move(work));
}

void start_call(PageCall* call) {
    on_main_thread([call] {
        ferz_call_page(call, call->method, call->arguments.c_str(), call->bytes.data(),
                       call->bytes.size());
    });
}

/// Of a text that bridge.js has allocated.
PageValue take_json(char* text) {
    const std::unique_ptr<char, decltype(&std::free)> owned(text, std::free);
    return PageValue::parse(text, nullptr, false);
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE char* ferz_room_for_answer(PageCall* call, std::size_t size) {
    call->answer_bytes.resize(size);
    return call->answer_bytes.data();
}

extern "C" EMSCRIPTEN_KEEPALIVE void ferz_answer(PageCall* call, char* json) {
    call->answer.set_value(PageAnswer{take_json(json), std::move(call->answer_bytes)});
    delete call;
}

extern "C" EMSCRIPTEN_KEEPALIVE void ferz_refuse(PageCall* call, bool is_full) {
    call->answer.set_value(tl::unexpected(is_full ? ENOSPC : EIO));
    delete call;
}

extern "C" EMSCRIPTEN_KEEPALIVE void ferz_receive(char* json) {
    // Half of a surrogate pair, as a phone's keyboard may leave it, makes no JSON for us.
    if (PageValue message = take_json(json); message.is_object()) {
        post_page_message(std::move(message));
    }
}

tl::expected<PageAnswer, int> ask_page(const char* method, const PageValue& arguments,
                                       std::string_view bytes) {
    auto* call = new PageCall{method, json_text(arguments), bytes};
    auto answer = call->answer.get_future();
    start_call(call);
    return answer.get();
}

bool page_agrees(const char* method, const PageValue& arguments) {
    const auto answer = ask_page(method, arguments);
    return answer && answer->value == true;
}

void tell_page(const char* method, const PageValue& arguments, std::string bytes) {
    auto* call = new PageCall{method, json_text(arguments), {}, std::move(bytes)};
    call->bytes = call->own_bytes;
    start_call(call);
}

void connect_to_page() {
    on_main_thread([] { ferz_connect_page(std::string(opened_files_folder).c_str()); });
}

std::optional<PageValue> wait_for_page_message(std::optional<std::chrono::milliseconds> limit) {
    PageInbox& inbox = page_inbox();
    std::unique_lock lock(inbox.mutex);
    const auto has_message = [&inbox] { return !inbox.messages.empty(); };
    if (!limit) {
        inbox.posted.wait(lock, has_message);
    } else if (!inbox.posted.wait_for(lock, *limit, has_message)) {
        return std::nullopt;
    }
    std::optional<PageValue> message(std::in_place, std::move(inbox.messages.front()));
    inbox.messages.pop_front();
    return message;
}

void post_page_message(PageValue message) {
    PageInbox& inbox = page_inbox();
    const std::scoped_lock lock(inbox.mutex);
    inbox.messages.push_back(std::move(message));
    inbox.posted.notify_one();
}

}  // namespace ferz
