#include "app/repertoire/repertoire_shelf.hpp"

#include <algorithm>
#include <utility>

#include "analysis/openings.hpp"
#include "rules/tree_walks.hpp"
#include "text/opening_text.hpp"

namespace ferz {
namespace {

constexpr std::size_t lines_in_a_sitting = 10;
constexpr int plies_that_name_a_chapter = 12;

/// The position before the line's last move, and that move.
std::pair<Key, Move> last_move_of(RepertoireLine line) {
    const Move last = line.moves.back();
    line.moves.pop_back();
    return {line.end().key(), last};
}

}  // namespace

std::string RepertoireShelf::title_of(const Chapter& chapter) const {
    if (!chapter.name().empty()) {
        return chapter.name();
    }
    const std::optional<Opening> opening =
        opening_at(chapter.tree(), chapter.tree().step(GameTree::root, plies_that_name_a_chapter));
    return opening ? opening_name(services_.language(), *opening)
                   : services_.language().tr("A line of your own");
}

std::string RepertoireShelf::moves_of(const RepertoireLine& line) const {
    return services_.coach_words().moves(line.start, line.moves);
}

std::string RepertoireShelf::moves_of(const Chapter& chapter) const {
    const NodeId last = chapter.tree().step(GameTree::root, plies_that_name_a_chapter);
    return moves_of(RepertoireLine::up_to(chapter.tree(), last, chapter.side()));
}

void RepertoireShelf::add(const std::vector<SharedChapter>& chapters, const std::string& trouble) {
    const Language& language = services_.language();
    const std::array before{repertoire().of(White), repertoire().of(Black)};
    if (!chapters.empty()) {
        with_.store.edit([chapters](Repertoire& changed) { changed.add(chapters); });
    }
    const auto added_for = [&](Color colour) {
        return repertoire().of(colour)->lines_beyond(*before[colour]);
    };
    const std::size_t added = added_for(White) + added_for(Black);
    std::string said = added == 0
                           ? language.tr("There was no new line for your repertoire.")
                           : language.plural("{} line was added to your repertoire.",
                                             "{} lines were added to your repertoire.", added);
    if (services_.navigator.shows(*this) && added_for(~side) > 0) {
        said += ' ' + std::string(
                          side == White
                              ? language.tr("The file's chapters for Black are under “As Black”.")
                              : language.tr("The file's chapters for White are under “As White”."));
    }
    std::size_t mistakes = 0;
    for (const SharedChapter& chapter : chapters) {
        mistakes += chapter->marked_mistakes();
    }
    if (mistakes > 0) {
        said +=
            ' ' +
            language.plural(
                "{} move of yours is marked as a mistake. It is kept, but will not be asked.",
                "{} moves of yours are marked as mistakes. They are kept, but will not be asked.",
                mistakes);
    }
    services_.notices.post(trouble.empty() ? Notice{said, Tone::Good}
                                           : Notice{said + ' ' + trouble, Tone::Warning});
}

void RepertoireShelf::remove(RepertoireStore::Edit change, std::string notice) {
    std::vector<SharedChapter> gone = repertoire().chapters();
    with_.store.edit(std::move(change));
    std::erase_if(gone, [this](const SharedChapter& chapter) {
        return std::ranges::count(repertoire().chapters(), chapter) > 0;
    });
    services_.notices.post({.text = std::move(notice),
                            .action_label = services_.language().tr_in("edit", "Undo"),
                            .action = [this, gone] {
                                with_.store.edit(
                                    [gone](Repertoire& changed) { changed.add(gone); });
                            }});
}

void RepertoireShelf::open_on_board(GameTree moves) {
    services_.navigator.show_after([&] { with_.game.open_board(std::move(moves), side); },
                                   with_.explorer);
}

bool RepertoireShelf::has_line_on_board() const {
    const RepertoireLine line = line_on_board();
    if (line.moves.empty()) {
        return false;
    }
    const auto [position, move] = last_move_of(line);
    return repertoire().of(line.side)->find(position, move) != nullptr;
}

void RepertoireShelf::toggle_line_on_board() {
    const RepertoireLine line = line_on_board();
    if (has_line_on_board()) {
        remove([colour = line.side, last = last_move_of(line)](
                   Repertoire& changed) { changed.cut(colour, last.first, last.second); },
               services_.language().tr(
                   "This move has left your repertoire, with all that follows it."));
    } else if (!line.moves.empty()) {
        // With what the player has written along it.
        const GameTree& board = with_.game.live().tree();
        const std::vector<NodeId> written = board.path_to(with_.game.live().cursor());
        PgnGame game{.tree = line.tree()};
        const std::vector<NodeId> nodes = game.tree.path_to(game.tree.line_end());
        for (std::size_t ply = 0; ply < nodes.size(); ++ply) {
            game.tree.annotation(nodes[ply]).comment = board.annotation(written[ply]).comment;
        }
        add({chapter_of(std::move(game), line.side)});
    }
}

bool RepertoireShelf::board_has_variations() const {
    const GameTree& tree = with_.game.live().tree();
    return !tree.children(first_fork(tree)).empty();
}

void RepertoireShelf::add_lines_on_board() {
    const LiveGame& game = with_.game.live();
    PgnGame whole{.tree = game.tree()};
    for (const char* name : {"Event", "ChapterName"}) {
        if (const std::string_view value = game.record().tags.known(name); !value.empty()) {
            whole.tags.set(name, std::string(value));
        }
    }
    add({chapter_of(std::move(whole), game.record().bottom)});
}

void RepertoireShelf::ask_for_file() {
    with_.chooser.ask_to_open([this](const Path& path) { import_from({.path = path}); });
}

void RepertoireShelf::import_from(const GameSource& source) {
    start_unnoticed(import_,
                    [source, colour = side, language = services_.language()](const Watch& watch) {
                        return read_chapters(source, colour, language, watch);
                    });
}

std::optional<float> RepertoireShelf::import_progress() const {
    return import_.is_pending() ? std::optional(import_.progress()) : std::nullopt;
}

void RepertoireShelf::export_all() {
    const auto content = [chapters = repertoire().chapters()](const Watch& /*watch*/) {
        std::string text;
        for (const SharedChapter& chapter : chapters) {
            text += chapter->pgn();
        }
        return text;
    };
    with_.saver.save({mark_tr("Export"), services_.language().tr("repertoire.pgn"), content, true});
}

const RepertoireShelf::Workload& RepertoireShelf::workload(Color colour) const {
    CountedWorkload& counted = counted_[colour];
    const WallTime now = services_.pulse.wall();
    const WallTime minute = std::chrono::floor<std::chrono::minutes>(now);
    if (counted.of.lock() != repertoire().of(colour) ||
        counted.revision != repertoire().revision() || counted.at != minute) {
        const std::size_t lines = lines_to_drill(repertoire(), {colour}, now).size();
        counted = {repertoire().of(colour),
                   repertoire().revision(),
                   minute,
                   {lines, lines == 0 ? next_due(repertoire(), {colour}) : std::nullopt}};
    }
    return counted.workload;
}

std::optional<long> RepertoireShelf::days_until_next() const {
    const std::optional<WallTime> next = workload(side).next;
    return next ? std::optional(days_until(*next, services_.pulse.wall())) : std::nullopt;
}

void RepertoireShelf::drill_due(int lines) {
    turn_to_due_lines();
    drill_some(nullptr, lines > 0 ? static_cast<std::size_t>(lines) : lines_in_a_sitting);
}

void RepertoireShelf::turn_to_due_lines() {
    if (due_count() > 0 && workload(side).lines == 0) {
        side = ~side;
    }
}

void RepertoireShelf::drill(const Chapter* chapter) {
    drill_some(chapter, lines_in_a_sitting);
}

void RepertoireShelf::drill_some(const Chapter* chapter, std::size_t most_lines) {
    const Coverage unknown;
    const Coverage& coverage = with_.gaps.coverage() != nullptr ? *with_.gaps.coverage() : unknown;
    const DrillScope scope{side, chapter};
    std::vector<RepertoireLine> lines =
        lines_to_drill(repertoire(), scope, services_.pulse.wall(), coverage);
    if (lines.empty()) {
        lines = lines_to_drill(repertoire(), scope, WallTime::max(), coverage);
    }
    lines.resize(std::min(lines.size(), most_lines));
    with_.drill.open(std::move(lines));
}

void RepertoireShelf::drill(const RepertoireLine& line) {
    with_.drill.open({line});
}

std::string RepertoireShelf::remark_on(const GameTree& game, Color player) const {
    const std::optional<RepertoireExit> exit = repertoire().of(player)->exit_of(game);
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
                                   written(exit->prepared));
        case RepertoireExit::Kind::OpponentLeft:
            return language.format(
                "Your opponent played {}, and your repertoire has no answer to that yet.", played);
        default:
            return language.format("You followed your repertoire to its last move, {}.", played);
    }
}

void RepertoireShelf::update() {
    if (with_.store.is_being_read()) {
        services_.pulse.await_work();
    }
    if (const std::optional<ChaptersRead> read = services_.pulse.await(import_)) {
        add(read->chapters, read->trouble);
    }
}

RepertoireLine RepertoireShelf::line_on_board() const {
    const LiveGame& game = with_.game.live();
    RepertoireLine line = RepertoireLine::up_to(game.tree(), game.cursor(), game.record().bottom);
    if (!line.moves.empty() && !line.is_own(line.moves.size() - 1)) {
        line.moves.pop_back();
    }
    return line;
}

}  // namespace ferz
