#include "store/game_summary.hpp"

#include <algorithm>

#include "analysis/openings.hpp"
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

std::string shown_date(const Tags& tags) {
    return known_date(shown_tag(tags, tags.known("Date").empty() ? "UTCDate" : "Date"));
}

bool is_analysis(const Tags& tags, const GameSummary& game) {
    if (is_chapter_of_study(tags)) {
        return true;
    }
    return game.result == GameResult::Unfinished && !game.computer &&
           tags.get("FerzMode") != "play" && (game.white.empty() || game.black.empty());
}

}  // namespace

bool is_chapter_of_study(const Tags& tags) {
    return tags.has("ChapterName") || tags.get("Site").find("/study/") != std::string_view::npos;
}

GameSummary summarize(const RawGame& raw) {
    const Tags& tags = raw.tags;
    GameSummary summary{.number = raw.number,
                        .line = raw.line,
                        .bytes = raw.bytes,
                        .digest = digest_of(raw),
                        .copy_of = copied_game(tags),
                        .moment = moment_of(tags),
                        .round = round_of(tags),
                        .seed = number_in_tag(tags, "FerzSeed"),
                        .white = shown_tag(tags, "White"),
                        .black = shown_tag(tags, "Black"),
                        .event = shown_tag(tags, "Event"),
                        .date = shown_date(tags),
                        .started = shown_tag(tags, "FerzStarted"),
                        .eco = shown_tag(tags, "ECO"),
                        .opening = shown_tag(tags, "Opening"),
                        .result = result_in(tags),
                        .plies = raw.main_line_plies};
    if (summary.started.empty() || tags.has("FerzCopyOf")) {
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
    const GameContents contents(game);
    summary.notes = contents.notes();
    summary.extras = contents.extras();
    summary.is_reviewed = (summary.extras & GameContents::Review) != 0;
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
    return a.digest == b.digest && a.identity == b.identity && a.notes == b.notes &&
           a.file == b.file;
}

GameOrigin original_of(const GameSummary& game) {
    if (!is_name_of_filed_game(game.file)) {
        return {game.identity, fingerprint_of(game)};
    }
    const bool is_first = game.copy_of.game == 0 && game.result != GameResult::Unfinished;
    return is_first ? GameOrigin{game.identity} : game.copy_of;
}

std::uint64_t fingerprint_of(const GameSummary& game) {
    return LastingHash()
        .add(game.identity)
        .add(game.moment)
        .add(game.notes)
        .add(game.extras)
        .add(static_cast<std::uint64_t>(game.result))
        .value();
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
    const std::string& name = game.name_of(game.computer.value_or(White));
    for (const Character& character : all_characters) {
        if (game.computer && name == character_name(Language(), character)) {
            return character;
        }
    }
    return std::nullopt;
}

bool is_against_level(const GameSummary& game) {
    const std::string& name = game.name_of(game.computer.value_or(White));
    return game.computer && (name.empty() || name == computer_name || character_in(game));
}

/// Dates are written with dots or with dashes.
std::string searchable(std::string_view text) {
    std::string words = without_yo(lower_case(text));
    std::replace(words.begin(), words.end(), '.', '-');
    return words;
}

}  // namespace ferz
