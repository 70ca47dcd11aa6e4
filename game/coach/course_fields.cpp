#include "coach/course_fields.hpp"

namespace ferz::course_fields {

void reject(const toml::node& place, LessonProblem problem, std::string_view detail,
            std::optional<FenError> fen) {
    throw FieldFault({"", static_cast<int>(place.source().begin.line), problem, std::string(detail),
                      std::move(fen)});
}

void allow_only(const toml::table& table, std::initializer_list<std::string_view> keys) {
    for (const auto& [key, value] : table) {
        if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
            reject(value, LessonProblem::UnknownKey, key.str());
        }
    }
}

const toml::node& required(const toml::table& table, std::string_view key) {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
        reject(table, LessonProblem::MissingKey, key);
    }
    return *node;
}

const toml::table& table_of(const toml::node& node, std::string_view key) {
    if (!node.is_table()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return *node.as_table();
}

std::string string_of(const toml::node& node, std::string_view key) {
    std::string text = node.value_or(std::string());
    if (text.find_first_not_of(" \t\r\n\f\v") == std::string::npos) {
        reject(node, LessonProblem::BadValue, key);
    }
    return text;
}

const toml::array& list_at(const toml::table& table, std::string_view key) {
    const toml::node& node = required(table, key);
    if (!node.is_array() || node.as_array()->empty()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return *node.as_array();
}

LessonText text_at(const toml::table& table, std::string_view key, const char* context) {
    return {context, string_of(required(table, key), key)};
}

}  // namespace ferz::course_fields
