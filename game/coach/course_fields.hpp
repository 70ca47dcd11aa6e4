#pragma once

#include <toml++/toml.h>

#include <algorithm>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

#include "coach/lesson_reader.hpp"

/// Reading the values of the course's files. Each function throws at a fault, and `read_toml`
/// makes an error of it.
namespace ferz::course_fields {

struct FieldFault : std::exception {
    explicit FieldFault(LessonError cause) : error(std::move(cause)) {}
    LessonError error;
};

[[noreturn]] void reject(const toml::node& place, LessonProblem problem, std::string_view detail,
                         std::optional<FenError> fen = std::nullopt);

void allow_only(const toml::table& table, std::initializer_list<std::string_view> keys);
const toml::node& required(const toml::table& table, std::string_view key);
const toml::table& table_of(const toml::node& node, std::string_view key);
/// Not blank.
std::string string_of(const toml::node& node, std::string_view key);
/// Not empty.
const toml::array& list_at(const toml::table& table, std::string_view key);
LessonText text_at(const toml::table& table, std::string_view key, const char* context = "course");

template <typename Enum>
Enum choice_at(const toml::table& table, std::string_view key,
               std::span<const std::string_view> names) {
    const toml::node& node = required(table, key);
    const auto found = std::find(names.begin(), names.end(), string_of(node, key));
    if (found == names.end()) {
        reject(node, LessonProblem::BadValue, key);
    }
    return static_cast<Enum>(found - names.begin());
}

template <typename Read>
tl::expected<std::invoke_result_t<Read, const toml::table&>, LessonError> read_toml(
    std::string_view path, std::string_view text, Read read) {
    try {
        return read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        return tl::unexpected(
            LessonError{std::string(path), static_cast<int>(error.source().begin.line),
                        LessonProblem::NotToml, std::string(error.description())});
    } catch (FieldFault& fault) {
        fault.error.path = path;
        return tl::unexpected(fault.error);
    }
}

}  // namespace ferz::course_fields
