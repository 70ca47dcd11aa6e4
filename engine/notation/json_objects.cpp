#include "notation/json_objects.hpp"

#include <algorithm>
#include <utility>

#include "notation/pgn_limits.hpp"

namespace ferz {
namespace {

constexpr std::string_view json_blanks = " \t\n";

/// Takes blanks and then the character off the front, if that is what comes.
bool take_sign(std::string_view& text, char sign) {
    text.remove_prefix(std::min(text.find_first_not_of(json_blanks), text.size()));
    const bool is_there = text.starts_with(sign);
    text.remove_prefix(is_there ? 1 : 0);
    return is_there;
}

bool ends_with_key_of_games(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\n:") + 1).ends_with("\"games\"");
}

/// Follows brackets and strings, and nothing else of JSON.
class ObjectCutter {
public:
    /// Takes the first character of `rest`. False if that is past the object's end.
    bool take(std::string_view rest, std::string& object) {
        const char c = rest[0];
        // A damaged line must not swallow those after it.
        if (is_whole_ || (depth_ > 0 && c == '\n' && (in_string_ || rest.starts_with("\n{\"")))) {
            return false;
        }
        if (depth_ == 0 && c != '{') {
            return true;
        }
        if (in_string_) {
            in_string_ = c != '"' || is_escaped_;
            is_escaped_ = c == '\\' && !is_escaped_;
        } else if (c == '[' && depth_ == 1 && object.size() < 4096 &&
                   ends_with_key_of_games(object)) {
            object.clear();
            depth_ = 0;
            return true;
        } else {
            in_string_ = c == '"';
            depth_ += (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0);
            is_whole_ = depth_ == 0;
        }
        if (object.size() < pgn_limits::json_bytes) {
            object += c;
        }
        return true;
    }

private:
    long long depth_ = 0;
    bool in_string_ = false;
    bool is_escaped_ = false;
    bool is_whole_ = false;
};

}  // namespace

bool starts_json(std::string_view text) {
    take_sign(text, '[');
    if (!take_sign(text, '{') || !take_sign(text, '"')) {
        return false;
    }
    text.remove_prefix(std::min(text.find_first_of("\" }"), text.size()));
    return take_sign(text, '"') && take_sign(text, ':') &&
           std::ranges::any_of(std::string_view("\"[{-0123456789tfn"),
                               [&](char first) { return take_sign(text, first); });
}

std::optional<JsonObject> take_json_object(PgnLexer& text) {
    JsonObject object;
    ObjectCutter cutter;
    for (std::string_view rest = text.window(); !rest.empty(); rest = text.window()) {
        object.line = object.text.empty() ? text.line() : object.line;
        if (!cutter.take(rest, object.text)) {
            break;
        }
        text.advance(1);
    }
    return object.text.empty() ? std::nullopt : std::optional(std::move(object));
}

}  // namespace ferz
