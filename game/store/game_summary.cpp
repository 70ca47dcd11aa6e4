#include "store/game_summary.hpp"

#include <algorithm>
#include <charconv>
#include <tuple>

#include "analysis/openings.hpp"
#include "notation/annotations.hpp"
#include "notation/code_points.hpp"
#include "notation/names.hpp"
#include "notation/time_of_day.hpp"
#include "store/library_file.hpp"
#include "store/saved_game.hpp"
#include "text/character_text.hpp"
#include "text/date_text.hpp"

namespace ferz {
namespace {

std::string shown_tag(const Tags& tags, std::string_view name) {
    constexpr std::size_t longest = 200;
    return single_spaced(cut_to(tags.known(name), longest));
}

std::string known_date(const Tags& tags) {
    std::string date = shown_tag(tags, tags.known("Date").empty() ? "UTCDate" : "Date");
    date.resize(std::min(date.find(".?"), date.size()));
    std::replace(date.begin(), date.end(), '.', '-');
    return date;
}

GameResult result_in(const Tags& tags) {
    const std::string_view result = tags.get("Result");
    if (result == "1-0" || result == "0-1") {
        return result == "1-0" ? GameResult::WhiteWon : GameResult::BlackWon;
    }
    return result == "1/2-1/2" ? GameResult::Drawn : GameResult::Unfinished;
}

/// A review marks the game, each of its notes and each of its variations with a [%coach] command.
void read_notes(const RawGame& raw, GameSummary& game) {
    int variations = 0;
    for (const PgnToken& token : raw.movetext) {
        variations += token.kind == PgnToken::Kind::VariationStart ? 1 : 0;
        if (token.kind != PgnToken::Kind::Comment) {
            continue;
        }
        const std::string_view text = token.text;
        const std::size_t note = text.find("[%coach ");
        game.is_reviewed = game.is_reviewed || note != std::string_view::npos;
        variations -= text.find("[%coach line ") != std::string_view::npos ? 1 : 0;
        const std::string_view before = text.substr(0, note);
        const bool is_one_command =
            before.starts_with("[%") && before.find(']') + 1 == before.size();
        game.has_notes = game.has_notes || (!is_one_command && !comment_words(before).empty()) ||
                         (note != std::string_view::npos && !text.ends_with(']'));
    }
    game.has_notes = game.has_notes || variations > 0;
}

bool is_analysis(const Tags& tags, const GameSummary& game) {
    if (tags.has("ChapterName") || tags.get("Site").find("/study/") != std::string_view::npos) {
        return true;
    }
    return game.result == GameResult::Unfinished && !game.computer &&
           tags.get("FerzMode") != "play" && (game.white.empty() || game.black.empty());
}

}  // namespace

GameSummary summarize(const RawGame& raw) {
    const Tags& tags = raw.tags;
    GameSummary summary{.number = raw.number,
                        .line = raw.line,
                        .bytes = raw.bytes,
                        .digest = digest_of(raw),
                        .copy_of = copied_game(tags),
                        .white = shown_tag(tags, "White"),
                        .black = shown_tag(tags, "Black"),
                        .event = shown_tag(tags, "Event"),
                        .date = known_date(tags),
                        .started = shown_tag(tags, "FerzStarted"),
                        .eco = shown_tag(tags, "ECO"),
                        .opening = shown_tag(tags, "Opening"),
                        .result = result_in(tags),
                        .plies = raw.main_line_plies};
    read_notes(raw, summary);
    const std::string_view seed = tags.get("FerzSeed");
    std::from_chars(seed.data(), seed.data() + seed.size(), summary.seed);
    if (summary.started.empty() || summary.copy_of != 0) {
        const std::string time =
            time_of_day(shown_tag(tags, tags.has("UTCTime") ? "UTCTime" : "EndTime"));
        summary.started = time.empty() ? summary.date : summary.date + ' ' + time;
    }
    for (const Color side : colors) {
        if (const std::optional<int> rating = computer_rating(tags, side)) {
            summary.computer = side;
            summary.player = ~side;
            summary.level = *rating;
        }
    }
    summary.is_analysis = is_analysis(tags, summary);
    return summary;
}

GameSummary summarize(const RawGame& raw, const PgnGame& game) {
    GameSummary summary = summarize(raw);
    summary.identity = identity_of(game);
    if (summary.opening.empty()) {
        // No named line is longer, and looking up the rest of every game would slow an import.
        constexpr int opening_plies = 40;
        const NodeId end = game.tree.step(GameTree::root, opening_plies);
        if (const std::optional<Opening> opening = opening_at(game.tree, end)) {
            summary.eco = opening->eco;
            summary.opening = opening->name;
        }
    }
    index_words(summary);
    return summary;
}

bool is_same_entry(const GameSummary& a, const GameSummary& b) {
    return a.digest == b.digest && a.identity == b.identity && a.file == b.file;
}

GameIdentity original_of(const GameSummary& game) {
    return is_name_of_filed_game(game.file) ? game.copy_of : game.identity;
}

bool stands_in_for(const GameSummary& copy, const GameSummary& other) {
    const bool is_same = other.identity == copy.identity;
    if (other.identity == 0 || (!is_same && other.identity != copy.copy_of) ||
        !is_name_of_filed_game(copy.file)) {
        return false;
    }
    if (!is_name_of_filed_game(other.file)) {
        return true;
    }
    return is_same && other.seed == 0 && !other.has_notes &&
           std::tuple(copy.seed != 0 || copy.has_notes, copy.is_reviewed, copy.file) >
               std::tuple(false, other.is_reviewed, other.file);
}

void index_words(GameSummary& game) {
    const std::string level = game.computer ? std::to_string(game.level) : "";
    game.words = searchable(game.white + ' ' + game.black + ' ' + game.event + ' ' + game.eco +
                            ' ' + game.opening + ' ' + level);
    for (const LanguageId id : all_languages) {
        add_words(game, date_text(Language(id), game.date));
    }
}

void add_words(GameSummary& game, std::string_view text) {
    game.words += ' ' + searchable(text);
}

std::string short_name(const std::string& name) {
    const std::size_t comma = name.find(',');
    const std::size_t given = name.find_first_not_of(", ", comma);
    if (comma == 0 || given == std::string::npos) {
        return name;
    }
    const std::size_t initial_size = first_code_point(std::string_view(name).substr(given)).size;
    return name.substr(0, comma) + ' ' + name.substr(given, initial_size) + '.';
}

std::optional<Character> character_in(const GameSummary& game) {
    const std::string& name = game.computer == White ? game.white : game.black;
    for (const Character& character : all_characters) {
        if (game.computer && name == character_name(Language(), character)) {
            return character;
        }
    }
    return std::nullopt;
}

bool is_against_level(const GameSummary& game) {
    const std::string& name = game.computer == White ? game.white : game.black;
    return game.computer && (name.empty() || name == computer_name || character_in(game));
}

/// Dates are written with dots or with dashes.
std::string searchable(std::string_view text) {
    std::string words = without_yo(lower_case(text));
    std::replace(words.begin(), words.end(), '.', '-');
    return words;
}

}  // namespace ferz
