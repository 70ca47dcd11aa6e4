#include "store/settings_text.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <type_traits>

#include "notation/code_points.hpp"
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

/// The same, or "auto" for none.
struct WordsOrAuto {
    using Written = std::string;
    Words words;

    template <typename Enum>
    Written write(std::optional<Enum> value) const {
        return value ? words.write(*value) : "auto";
    }
    template <typename Enum>
    bool read(const Written& written, std::optional<Enum>& value) const {
        Enum named{};
        value = words.read(written, named) ? std::optional(named) : std::nullopt;
        return value || written == "auto";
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
    field("piece_set", s.piece_set, Words{{"classic", "flat", "bold"}});
    field("notation", s.letters, Words{{"english", "russian", "german", "spanish", "figurines"}});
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
    field("face_to_face", s.face_to_face, flag);
    field("versus", s.versus, Words{{"computer", "human"}});
    field("side", s.side, Words{{"white", "black", "random"}});
    field("time", s.time, OwnText{});
    field("white_name", s.white_name, text);
    field("black_name", s.black_name, text);
    field("friend_odds", s.friend_odds, OwnText{});
    field("odds_giver", s.odds_giver, Words{{"white", "black"}});
    field("rating", s.rating, Between{lowest_rating, full_strength_rating});
    field("character", s.character, text);
    field("match_level", s.match_level, flag);
    field("human_pause", s.human_pause, flag);
    field("pace", s.pace, WordsOrAuto{{{"at-once", "brisk", "like-a-person"}}});
    field("odds", s.odds, OwnText{});
    field("engine_thinking_ms", s.engine.thinking_time, Between{10, 3'600'000});
    field("engine_depth", s.engine.depth, Between{0, 100});
    field("engine_threads", s.engine.threads, Between{1, 256});
    field("engine_hash_megabytes", s.engine.hash_megabytes, Between{1, 4096});
    field("syzygy_folder", s.engine.syzygy_folder, text);
    field("opponent_engine", s.engine.guest, text);
    field("analyst_engine", s.analyst_engine, text);
    field("file_folder", s.file_folder, text);
    field("chatter", s.chatter, Words{{"lively", "little", "none"}});
    field("coach_mode", s.coach_mode, flag);
    field("coach_talks", s.coach_talks, flag);
    field("evaluation_bar", s.evaluation_bar, flag);
    field("best_lines", s.best_lines, flag);
    field("lessons_offered", s.lessons_offered, flag);
}

/// "Colour_Blind" as "colour-blind", and "5 + 3" as "5+3".
std::string plain_word(std::string_view written) {
    std::string word = lower_case(single_spaced(written));
    if (word.find('+') != std::string::npos) {
        std::erase(word, ' ');
    }
    std::replace_if(
        word.begin(), word.end(), [](char c) { return c == ' ' || c == '_'; }, '-');
    return word;
}

bool read_flag(const toml::node& node, bool& flag) {
    const std::string word = plain_word(scalar_text(node).value_or(""));
    flag = word == "true" || word == "yes" || word == "on" || word == "1";
    return flag || word == "false" || word == "no" || word == "off" || word == "0";
}

/// Reads a value however a person wrote it, so long as it can mean only one thing.
template <typename Codec, typename Value>
bool read_field(const toml::node& node, const Codec& codec, Value& field) {
    using Written = typename Codec::Written;
    Value value = field;
    bool read = false;
    if constexpr (std::is_same_v<Written, bool>) {
        read = read_flag(node, value);
    } else if constexpr (std::is_same_v<Written, std::string>) {
        const std::optional<std::string> text = scalar_text(node);
        read = text && (codec.read(*text, value) || codec.read(plain_word(*text), value));
    } else {
        const std::optional<std::int64_t> number = rounded_number_in(node);
        read = number && codec.read(*number, value);
    }
    if (read) {
        field = std::move(value);
    }
    return read;
}

/// The key as it should be or, failing that, in other letters.
const toml::node* find_setting(const toml::table& table, std::string_view key) {
    if (const toml::node* exact = table.get(key)) {
        return exact;
    }
    for (const auto& [name, node] : table) {
        if (plain_word(name.str()) == plain_word(key)) {
            return &node;
        }
    }
    return nullptr;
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

FileReading<Settings> parse_settings(std::string_view text) {
    const auto toml = parse_toml(text);
    if (!toml) {
        return tl::unexpected(toml.error());
    }
    FileContent<Settings> content;
    const auto pass_over = [&](const toml::node& node) {
        content.bad_lines.push_back(node.source().begin.line);
    };
    std::vector<const toml::node*> known{find_setting(*toml, "version")};
    if (const toml::node* node = known.front()) {
        const std::int64_t version = rounded_number_in(*node).value_or(0);
        if (version > settings_version) {
            return tl::unexpected(FileFault::NewerVersion);
        }
        if (version < 1) {
            pass_over(*node);
        }
    }
    for_each_field(content.value, [&](const char* key, auto& value, const auto& codec) {
        const toml::node* node = known.emplace_back(find_setting(*toml, key));
        if (node != nullptr && !read_field(*node, codec, value)) {
            pass_over(*node);
        }
    });
    for (const auto& [name, node] : *toml) {
        if (std::ranges::find(known, &node) == known.end()) {
            pass_over(node);
        }
    }
    std::sort(content.bad_lines.begin(), content.bad_lines.end());
    return content;
}

Settings read_settings(std::string_view text) {
    return parse_settings(text).value_or(FileContent<Settings>{}).value;
}

Settings with_changes(Settings settings, const Settings& before, const Settings& after) {
    const toml::table old_values = table_from(before);
    const toml::table new_values = table_from(after);
    for_each_field(settings, [&](const char* key, auto& value, const auto& codec) {
        if (!is_same_scalar(*old_values.get(key), *new_values.get(key))) {
            read_field(*new_values.get(key), codec, value);
        }
    });
    return settings;
}

std::string to_settings_text(const Settings& settings, const std::optional<std::string>& stored) {
    const toml::table wanted = table_from(settings);
    if (const auto toml = parse_toml(stored.value_or("")); stored && toml) {
        const toml::table found = table_from(read_settings(*stored));
        std::vector<TomlChange> changes;
        for (const auto& [key, value] : wanted) {
            const toml::node* old = find_setting(*toml, key.str());
            if (!is_same_scalar(*found.get(key), value) || (key == "version" && old == nullptr)) {
                changes.push_back({std::string(key.str()), &value, old});
            }
        }
        // A table that bears a setting's name is not put right by changing one line.
        if (std::string text = with_lines_changed(*stored, changes);
            table_from(read_settings(text)) == wanted) {
            return text;
        }
    }
    return to_toml_text(wanted);
}

}  // namespace ferz
