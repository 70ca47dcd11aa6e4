#include "store/settings_text.hpp"

#include <toml++/toml.h>

#include <algorithm>

#include "play/chess_clock.hpp"
#include "store/toml_text.hpp"

namespace ferz {
namespace {

// A codec writes a field as a TOML value, and reads it back or says that the value is none of its.

template <typename T>
struct AsItIs {
    using Written = T;
    T write(const T& value) const { return value; }
    bool read(const T& written, T& value) const {
        value = written;
        return true;
    }
};

struct Between {
    using Written = std::int64_t;
    Written low;
    Written high;

    static Written write(int value) { return value; }
    static Written write(Millis value) { return value.count(); }
    template <typename T>
    bool read(Written written, T& value) const {
        value = static_cast<T>(std::clamp(written, low, high));
        return true;
    }
};

/// An enumeration, by a word for each of its values in order.
struct Words {
    using Written = std::string;
    std::vector<std::string_view> words;

    template <typename Enum>
    Written write(Enum value) const {
        return Written(words.at(static_cast<std::size_t>(value)));
    }
    template <typename Enum>
    bool read(const Written& written, Enum& value) const {
        const auto found = std::find(words.begin(), words.end(), written);
        value = static_cast<Enum>(found == words.end() ? 0 : found - words.begin());
        return found != words.end();
    }
};

/// A value that has a text of its own elsewhere in the program.
struct OwnText {
    using Written = std::string;

    static Written write(Odds odds) { return Written(odds_code(odds)); }
    static Written write(std::optional<LanguageId> id) {
        return id ? Written(language_code(*id)) : "auto";
    }
    static Written write(std::optional<TimeControl> time) {
        return time ? time_control_text(*time) : "none";
    }
    static bool read(const Written& written, Odds& odds) {
        odds = odds_from_code(written).value_or(Odds::None);
        return odds_from_code(written).has_value();
    }
    static bool read(const Written& written, std::optional<LanguageId>& id) {
        id = language_from_code(written);
        return id || written == "auto";
    }
    static bool read(const Written& written, std::optional<TimeControl>& time) {
        time = parse_time_control(written);
        return time || written == "none";
    }
};

template <typename SomeSettings, typename Visit>
void for_each_field(SomeSettings& s, const Visit& field) {
    const AsItIs<bool> flag;
    const AsItIs<std::string> text;
    field("language", s.language, OwnText{});
    field("appearance", s.appearance, Words{{"dark", "light"}});
    field("board_theme", s.board_theme,
          Words{{"walnut", "meadow", "slate", "colour-blind", "high-contrast"}});
    field("notation", s.letters, Words{{"english", "russian", "figurines"}});
    field("text_size", s.text_size, Between{smallest_text_size, largest_text_size});
    field("reduced_motion", s.reduced_motion, flag);
    field("full_screen", s.full_screen, flag);
    field("volume", s.volume, Between{0, 100});
    field("speak_moves", s.speak_moves, flag);
    field("explain_moves", s.explain_moves, flag);
    field("show_targets", s.show_targets, flag);
    field("allow_premoves", s.allow_premoves, flag);
    field("always_queen", s.always_queen, flag);
    field("turn_board", s.turn_board, flag);
    field("versus", s.versus, Words{{"computer", "human"}});
    field("side", s.side, Words{{"white", "black", "random"}});
    field("time", s.time, OwnText{});
    field("white_name", s.white_name, text);
    field("black_name", s.black_name, text);
    field("rating", s.rating, Between{lowest_rating, full_strength_rating});
    field("match_level", s.match_level, flag);
    field("human_pause", s.human_pause, flag);
    field("odds", s.odds, OwnText{});
    field("engine_thinking_ms", s.engine.thinking_time, Between{10, 3'600'000});
    field("engine_depth", s.engine.depth, Between{0, 100});
    field("engine_threads", s.engine.threads, Between{1, 256});
    field("engine_hash_megabytes", s.engine.hash_megabytes, Between{1, 4096});
    field("opponent_engine", s.engine.guest, text);
    field("analyst_engine", s.analyst_engine, text);
    field("coach_mode", s.coach_mode, flag);
    field("evaluation_bar", s.evaluation_bar, flag);
    field("best_lines", s.best_lines, flag);
    field("lessons_offered", s.lessons_offered, flag);
}

std::optional<toml::table> parse_settings_table(std::string_view text) {
    try {
        return toml::parse(text);
    } catch (const toml::parse_error&) {
        return std::nullopt;
    }
}

/// A field that is absent keeps its default; one that cannot be read spoils the file.
std::optional<Settings> settings_from(const toml::table& table) {
    Settings settings;
    bool sound = true;
    for_each_field(settings, [&]<typename Codec>(const char* key, auto& value, const Codec& codec) {
        if (table.contains(key)) {
            const auto written = table[key].template value_exact<typename Codec::Written>();
            sound = sound && written && codec.read(*written, value);
        }
    });
    return sound ? std::optional(settings) : std::nullopt;
}

toml::table table_from(const Settings& settings) {
    toml::table table;
    table.insert("version", settings_version);
    for_each_field(settings, [&](const char* key, const auto& value, const auto& codec) {
        table.insert(key, codec.write(value));
    });
    return table;
}

}  // namespace

std::optional<int> version_of_settings(std::string_view text) {
    const std::optional<toml::table> table = parse_settings_table(text);
    const std::optional<int> version =
        table ? whole_number_in(table->get("version")) : std::nullopt;
    const bool usable = version && (*version > settings_version ||
                                    (*version == settings_version && settings_from(*table)));
    return usable ? version : std::nullopt;
}

Settings read_settings(std::string_view text) {
    const std::optional<toml::table> table = parse_settings_table(text);
    return table ? settings_from(*table).value_or(Settings{}) : Settings{};
}

std::string with_changes(const std::optional<std::string>& text, const Settings& before,
                         const Settings& after) {
    const toml::table old_values = table_from(before);
    toml::table table = table_from(Settings{});
    if (auto kept = text ? parse_settings_table(*text) : std::nullopt) {
        table = std::move(*kept);
    }
    for_each_field(after, [&](const char* key, const auto& value, const auto& codec) {
        if (old_values[key] != codec.write(value)) {
            table.insert_or_assign(key, codec.write(value));
        }
    });
    return to_toml_text(table);
}

}  // namespace ferz
