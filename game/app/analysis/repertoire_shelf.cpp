#include "app/analysis/repertoire_shelf.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "analysis/openings.hpp"
#include "notation/game_stream.hpp"
#include "store/store_text.hpp"
#include "text/opening_text.hpp"
#include "text/pgn_text.hpp"

namespace ferz {
namespace {

constexpr std::size_t lines_in_a_sitting = 10;

bool comes_before_in_list(const RepertoireLine* a, const RepertoireLine* b) {
    const auto squares = [](Move move) { return std::pair(move.from(), move.to()); };
    return std::ranges::lexicographical_compare(a->moves, b->moves, {}, squares, squares);
}

}  // namespace

bool RepertoireShelf::has_line_on_board() const {
    const std::optional<RepertoireLine> line = line_on_board();
    return line && store_.value().has(*line);
}

void RepertoireShelf::toggle_line_on_board() {
    const std::optional<RepertoireLine> line = line_on_board();
    if (!line) {
        return;
    }
    if (!store_.value().has(*line)) {
        return add({{*line}});
    }
    std::vector<RepertoireLine> gone = store_.value().lines;
    std::erase_if(gone, [&](const RepertoireLine& known) { return !line->leads_to(known); });
    store_.edit([cut = *line](Repertoire& repertoire) { repertoire.cut(cut); });
    const auto put_back = [this, gone] {
        store_.edit([gone](Repertoire& repertoire) {
            for (const RepertoireLine& back : gone) {
                repertoire.add(back);
            }
        });
    };
    const Language& language = services_.language();
    services_.notices.post(
        {.text = language.plural("Your repertoire has lost this move in {} line.",
                                 "Your repertoire has lost this move in {} lines.", gone.size()),
         .action_label = language.tr_in("edit", "Undo"),
         .action = put_back});
}

bool RepertoireShelf::board_has_variations() const {
    const GameTree& tree = game_.live().tree();
    NodeId node = GameTree::root;
    while (tree.children(node).size() == 1) {
        node = tree.children(node).front();
    }
    return !tree.children(node).empty();
}

void RepertoireShelf::add_lines_on_board() {
    LinesRead read;
    read.lines = lines_in(game_.live().tree(), game_.live().record().bottom, &read.left_out);
    add(std::move(read));
}

std::vector<const RepertoireLine*> RepertoireShelf::listed() const {
    std::vector<const RepertoireLine*> lines;
    for (const RepertoireLine& line : store_.value().lines) {
        if (line.side == side) {
            lines.push_back(&line);
        }
    }
    std::ranges::stable_sort(lines, comes_before_in_list);
    return lines;
}

RepertoireShelf::ShownLine RepertoireShelf::shown(const RepertoireLine& line) const {
    const GameTree tree = line.tree();
    const std::optional<Opening> opening = opening_at(tree, tree.line_end());
    return {opening ? opening_name(services_.language(), *opening)
                    : services_.language().tr("A line of your own"),
            services_.coach_words().moves(line.start, line.moves),
            has_come(line.due, services_.pulse.wall())};
}

void RepertoireShelf::open_line(const RepertoireLine& line) {
    game_.open_board(line.tree(), line.side);
    services_.navigator.show(Tab::Play, explorer_);
}

void RepertoireShelf::ask_for_file() {
    chooser_.ask_to_open([this](const Path& path) {
        start_unnoticed(import_,
                        [path, colour = side, language = services_.language()](const Watch& watch) {
                            return read_lines(path, colour, language, watch);
                        });
    });
}

std::optional<float> RepertoireShelf::import_progress() const {
    return import_.is_pending() ? std::optional(import_.progress()) : std::nullopt;
}

std::size_t RepertoireShelf::due_count() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        store_.value().lines,
        [this](const RepertoireLine& line) { return has_come(line.due, services_.pulse.wall()); }));
}

std::optional<long> RepertoireShelf::days_until_next() const {
    const std::optional<WallTime> next = store_.value().next_due();
    if (!next) {
        return std::nullopt;
    }
    return std::chrono::ceil<std::chrono::days>(*next - services_.pulse.wall()).count();
}

void RepertoireShelf::drill() {
    std::vector<RepertoireLine> lines =
        store_.value().due_lines(due_count() > 0 ? services_.pulse.wall() : WallTime::max());
    lines.resize(std::min(lines.size(), lines_in_a_sitting));
    drill_.open(std::move(lines));
}

std::string RepertoireShelf::remark_on(const GameTree& game, Color player) const {
    const std::optional<RepertoireExit> exit = store_.value().exit_of(game, player);
    if (!exit) {
        return {};
    }
    const Language& language = services_.language();
    const auto written = [&](Move move) {
        return services_.coach_words().moves(game.position(game.parent(exit->node)),
                                             std::array{move});
    };
    const std::string played = written(game.move(exit->node));
    switch (exit->kind) {
        case RepertoireExit::Kind::PlayerLeft:
            return language.format("You left your repertoire with {}. You had prepared {}.", played,
                                   written(exit->prepared.front()));
        case RepertoireExit::Kind::OpponentLeft:
            return language.format(
                "Your opponent played {}, and your repertoire has no answer to that yet.", played);
        default:
            return language.format("You followed your repertoire to its last move, {}.", played);
    }
}

void RepertoireShelf::update() {
    if (std::optional<LinesRead> read = services_.pulse.await(import_)) {
        add(*std::move(read));
    }
}

RepertoireShelf::LinesRead RepertoireShelf::read_lines(const Path& path, Color side,
                                                       const Language& language,
                                                       const Watch& watch) {
    tl::expected<GameStream, int> games = GameStream::open_file(text_of(path), {}, watch);
    if (!games) {
        return {{},
                language.format("Cannot open {}: {}.", shown_file_name(path),
                                file_error_text(games.error(), language))};
    }
    LinesRead read;
    // One more than there is room for, so that the player is told.
    for (const RawGame* raw = games->next();
         raw != nullptr && read.lines.size() <= most_repertoire_lines; raw = games->next()) {
        if (const PgnResult game = build_game(*raw)) {
            const std::vector<RepertoireLine> lines = lines_in(game->tree, side, &read.left_out);
            read.lines.insert(read.lines.end(), lines.begin(), lines.end());
        } else if (read.trouble.empty()) {
            read.trouble = shown_file_name(path) + ": " + describe(game.error(), language);
        }
    }
    if (read.lines.size() > most_repertoire_lines) {
        read.lines.resize(most_repertoire_lines);
        read.trouble = language.format("Only the first {} lines of the file were read.",
                                       most_repertoire_lines);
    }
    return read;
}

std::optional<RepertoireLine> RepertoireShelf::line_on_board() const {
    const LiveGame& game = game_.live();
    return line_to(game.tree(), game.cursor(), game.record().bottom);
}

void RepertoireShelf::add(LinesRead read) {
    const Language& language = services_.language();
    Repertoire tried = store_.value();
    std::erase_if(read.lines, [&](RepertoireLine& line) {
        line.due = services_.pulse.wall();
        return !tried.add(line);
    });
    // A line that a longer one has replaced is no line of its own.
    std::erase_if(read.lines, [&](const RepertoireLine& line) {
        return std::ranges::find(tried.lines, line) == tried.lines.end();
    });
    std::string said =
        language.plural("{} line was added to your repertoire.",
                        "{} lines were added to your repertoire.", read.lines.size());
    if (read.lines.empty()) {
        said = language.tr("There was no new line for your repertoire.");
    } else {
        store_.edit([lines = std::move(read.lines)](Repertoire& repertoire) {
            for (const RepertoireLine& line : lines) {
                repertoire.add(line);
            }
        });
    }
    if (read.left_out > 0) {
        said += ' ' + language.plural(
                          "{} move of yours is marked as a mistake, and was left out with all that "
                          "follows it.",
                          "{} moves of yours are marked as mistakes, and were left out with all "
                          "that follows them.",
                          read.left_out);
    }
    if (read.trouble.empty() && tried.lines.size() == most_repertoire_lines) {
        read.trouble =
            language.format("The repertoire is full: it holds {} lines.", most_repertoire_lines);
    }
    services_.notices.post(read.trouble.empty() ? Notice{said, Tone::Good}
                                                : Notice{said + ' ' + read.trouble, Tone::Warning});
}

}  // namespace ferz
