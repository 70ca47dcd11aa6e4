#include "notation/pgn_game.hpp"

#include <algorithm>

namespace ferz {
namespace {

auto tag_named(std::string_view name) {
    return [name](const Tag& tag) { return tag.name == name; };
}

}  // namespace

bool Tags::has(std::string_view name) const {
    return std::any_of(tags_.begin(), tags_.end(), tag_named(name));
}

std::string_view Tags::get(std::string_view name) const {
    const auto tag = std::find_if(tags_.begin(), tags_.end(), tag_named(name));
    return tag == tags_.end() ? std::string_view() : tag->value;
}

std::string_view Tags::known(std::string_view name) const {
    const std::string_view value = get(name);
    return value.find_first_not_of("?.-* ") == std::string_view::npos ? std::string_view() : value;
}

void Tags::set(std::string name, std::string value) {
    const auto tag = std::find_if(tags_.begin(), tags_.end(), tag_named(name));
    if (tag == tags_.end()) {
        tags_.push_back({std::move(name), std::move(value)});
    } else {
        tag->value = std::move(value);
    }
}

void Tags::erase(std::string_view name) {
    std::erase_if(tags_, tag_named(name));
}

std::string known_date(std::string_view pgn_date) {
    std::string date(pgn_date.substr(0, pgn_date.find(".?")));
    std::ranges::replace(date, '.', '-');
    return date;
}

}  // namespace ferz
