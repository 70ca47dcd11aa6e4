#pragma once

#include <chrono>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

// The one way between the program and the web page that holds it. The page has the browser's main
// thread, and the program's threads may wait for it.
namespace ferz {

using PageValue = nlohmann::json;

struct PageAnswer {
    PageValue value;
    std::string bytes;
};

/// Calls `page.method(arguments, bytes)` and waits until its promise is settled. The error is
/// ENOSPC for a full quota, and otherwise EIO.
tl::expected<PageAnswer, int> ask_page(const char* method,
                                       const PageValue& arguments = PageValue::object(),
                                       std::string_view bytes = {});

/// For a method that answers yes or no. A failure is a no.
bool page_agrees(const char* method, const PageValue& arguments = PageValue::object());

/// Returns at once. The page gets all calls in the order in which they were made.
void tell_page(const char* method, const PageValue& arguments = PageValue::object(),
               std::string bytes = {});

/// Gives the page the function through which it sends messages. A file that comes with one is put
/// into `opened_files_folder`, and the message gets its `path`.
void connect_to_page();

inline constexpr std::string_view opened_files_folder = "/opened";

/// Sleeps until a message comes or the time is up; with no limit, until a message comes.
std::optional<PageValue> wait_for_page_message(std::optional<std::chrono::milliseconds> limit);

/// As if the page had sent it. Any thread may call it.
void post_page_message(PageValue message);

}  // namespace ferz
