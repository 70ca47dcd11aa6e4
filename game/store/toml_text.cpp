#include "store/toml_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>
#include <vector>

#include "notation/code_points.hpp"

namespace ferz {
namespace {

std::vector<std::string> toml_lines(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line + '\n');
    }
    return lines;
}

/// With escaped strings only: toml++ 3.3 writes a literal one even around three apostrophes.
std::string formatted(const toml::node& node) {
    std::ostringstream text;
    text << toml::toml_formatter(node, toml::format_flags::allow_unicode_strings);
    return text.str();
}

}  // namespace

std::optional<std::int64_t> rounded_number_in(const toml::node& node) {
    if (node.is_integer()) {
        return node.value<std::int64_t>();
    }
    std::optional<double> number = node.value_exact<double>();
    if (std::optional<std::string> text = node.value_exact<std::string>()) {
        std::erase_if(*text, [](char c) { return c == ' ' || c == '%'; });
        const char* const end = text->data() + text->size();
        if (std::int64_t whole = 0;
            std::from_chars(text->data(), end, whole) == std::from_chars_result{end, std::errc()}) {
            return whole;
        }
    }
    constexpr double largest = 1e15;
    return number && std::abs(*number) < largest ? std::optional(std::llround(*number))
                                                 : std::nullopt;
}

std::optional<std::string> scalar_text(const toml::node& node) {
    return node.is_integer() || node.is_boolean() ? formatted(node)
                                                  : node.value_exact<std::string>();
}

bool is_same_scalar(const toml::node& a, const toml::node& b) {
    return a.type() == b.type() && scalar_text(a) == scalar_text(b);
}

bool is_bare_key(std::string_view key) {
    return !key.empty() && std::all_of(key.begin(), key.end(), [](char byte) {
        const auto c = static_cast<char32_t>(byte);
        return is_ascii_letter(c) || is_digit(c) || c == '-' || c == '_';
    });
}

tl::expected<toml::table, FileError> parse_toml(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        // With no key in it, there is nothing that a person could mend.
        return tl::unexpected(text.find('=') == std::string_view::npos
                                  ? FileError(FileFault::Damaged)
                                  : FileError(FileFault::Misspelt, error.source().begin.line));
    }
}

std::string to_toml_text(const toml::table& table) {
    return formatted(table) + '\n';
}

std::string with_lines_changed(std::string_view text, std::span<const TomlChange> changes) {
    std::vector<std::string> lines = toml_lines(text);
    std::string added;
    for (const TomlChange& change : changes) {
        const std::string line = fmt::format("{} = {}\n", change.key, formatted(*change.value));
        const toml::source_region old =
            change.replaced != nullptr ? change.replaced->source() : toml::source_region{};
        if (old.begin.line == 0 || old.begin.line > lines.size()) {
            added += line;
        }
        for (std::size_t at = old.begin.line; at > 0 && at <= old.end.line && at <= lines.size();
             ++at) {
            lines[at - 1] = at == old.begin.line ? line : "";
        }
    }
    // After the first section's heading, a key would belong to that section.
    const auto section = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
        return single_spaced(line).starts_with('[');
    });
    lines.insert(section, added);
    return fmt::format("{}", fmt::join(lines, ""));
}

}  // namespace ferz
