// Random runs of all that can be done to a library, on games that look alike.

#include <map>
#include <random>
#include <set>

#include "notation/uci_move.hpp"
#include "play/game_edits.hpp"
#include "rules/move_generation.hpp"
#include "store/library_file.hpp"
#include "store/save_target.hpp"
#include "store_helpers.hpp"
#include "support/catch.hpp"

namespace ferz {
namespace {

/// The Source tag, which the library never looks at, says which game a text really is.
const std::array<std::string, 7> look_alike_games{
    R"([Source "1"][White "A"][Black "B"][Date "2026.01.01"][UTCTime "18:00:00"] 1. e4 e5 2. Nf3 1-0)",
    R"([Source "2"][White "A"][Black "B"][Date "2026.01.01"][UTCTime "18:05:00"] 1. e4 e5 2. Nf3 1-0)",
    R"([Source "2"][White "a"][Black "b"][Date "2026.01.01"][UTCTime "18:05:00"] 1. e4 e5 *)",
    R"([Source "3"][White "A"][Black "B"][Date "2026.01.01"][Round "1"] 1. e4 e5 2. Nf3 1-0)",
    R"([Source "3"][White "A"][Black "B"][Date "2026.01.01"][Round "1"] 1. e4 e5 2. Nf3 Nc6 1-0)",
    R"([Source "4"][Event "Study: Plans"][ChapterName "Plans"] 1. e4 e5 2. Nf3 *)",
    R"([Source "5"][Event "Study: Traps"][ChapterName "Traps"] 1. e4 e5 2. Nf3 *)"};

std::vector<NodeId> every_node(const GameTree& tree) {
    std::vector<NodeId> nodes{GameTree::root};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const std::vector<NodeId>& next = tree.children(nodes[index]);
        nodes.insert(nodes.end(), next.begin(), next.end());
    }
    return nodes;
}

/// Each move by its game and the way to it, and each comment with its move.
std::set<std::string> writings_in(const Tags& tags, const GameTree& tree) {
    std::set<std::string> writings;
    for (const NodeId node : every_node(tree)) {
        std::string way(tags.get("Source"));
        for (const NodeId step : tree.path_to(node)) {
            way += ' ' + to_uci(tree.move(step), Variant::Standard);
        }
        const std::string words = own_words(tree.annotation(node).comment);
        if (node != GameTree::root) {
            writings.insert(way);
            writings.insert(way.append(words));
        }
    }
    return writings;
}

class LibraryMonkey {
public:
    explicit LibraryMonkey(unsigned seed) : random_(seed) {}

    void act() {
        const std::vector<GameSummary> games = library_.list().games;
        const GameSummary* listed = games.empty() ? nullptr : &games[below(games.size())];
        switch (below(listed != nullptr ? 13 : 4)) {
            case 0:
                return import_some();
            case 1:
                return change_file_outside();
            case 2:
                return play();
            case 3:
                return open_own_file();
            case 4:
                return remove(*listed);
            case 5:
                return review(*listed);
            case 6:
                return copy_files_back();
            case 7:
                return open(*listed);
            case 8:
                return save();
            case 9:
                return restart();
            default:
                return edit();
        }
    }

    /// The game on the board counts as reached: it is filed when it is left.
    void check() {
        std::set<std::string> reached;
        const auto take = [&](const RawGame& /*raw*/, const PgnResult& game) {
            reached.merge(writings_in(game.value().tags, game.value().tree));
            return true;
        };
        std::map<std::string, int> counted;
        for (const GameSummary& listed : library_.list().games) {
            const PgnGame game = library_.read(listed).value();
            take({}, game);
            counted[std::string(game.tags.get("Source"))] += listed.counts() ? 1 : 0;
        }
        std::string rest =
            test::deleted_text(folder_) + folder_.read("own.pgn") + folder_.read("current.pgn");
        if (!rest.empty()) {
            for_each_game({{}, std::move(rest)}, {}, take);
        }
        for (const std::string& writing : written_) {
            CAPTURE(writing);
            REQUIRE(reached.contains(writing));
        }
        for (const auto& [game, times] : counted) {
            INFO("Game " << game);
            REQUIRE(times <= 1);
        }
    }

    void leave_board() { begin({}, Autosave::Copy::OnlyHere); }

private:
    std::size_t below(std::size_t count) { return random_() % count; }

    /// In Cyrillic alone, which a game's digest does not see.
    std::string new_words() {
        std::string words = "«";
        for (int bits = ++notes_; bits > 0; bits /= 2) {
            words += bits % 2 == 0 ? "а" : "б";
        }
        return words + "»";
    }

    std::string some_games() {
        std::string text;
        for (std::size_t count = 1 + below(3); count > 0; --count) {
            PgnGame game =
                read_first_game(look_alike_games[below(look_alike_games.size())]).value();
            if (below(2) == 0) {
                game.tree.annotation(game.tree.step(GameTree::root, 1)).comment = new_words();
            }
            written_.merge(writings_in(game.tags, game.tree));
            text += to_pgn(game);
        }
        return text;
    }

    void import_some() { REQUIRE_FALSE(library_.import_games({{}, some_games()}).failure); }

    void change_file_outside() {
        const std::string old = folder_.read("games/club.pgn");
        folder_.write("games/club.pgn", below(2) == 0 ? some_games() + old : old + some_games());
    }

    /// Files of an earlier day come back beside today's, some with other line ends.
    void copy_files_back() {
        for (const auto& [name, text] : std::exchange(old_files_, {})) {
            if (folder_.read(name).empty()) {
                folder_.write(name, below(2) == 0 ? text : text + "\r\n");
            }
        }
        for (const std::string& name : folder_.names_in("games")) {
            old_files_["games/" + name] = folder_.read("games/" + name);
        }
    }

    template <typename Origin>
    void begin(const SavedGame& game, const Origin& origin) {
        places_.clear();
        autosave_->begin(game, origin);
        REQUIRE(autosave_->flush());
    }

    void play() {
        SavedGame game =
            test::saved_game(below(2) == 0 ? "1. e4 e5 2. Nf3 1-0" : "1. e4 e5 2. Nf3");
        game.record.seed = random_() + 1ULL;
        game.record.tags.set("Source", std::to_string(game.record.seed));
        written_.merge(writings_in(game.record.tags, game.record.tree));
        begin(game, Autosave::Copy::OnlyHere);
    }

    static SavedGame as_saved(const PgnGame& game) {
        return from_stored_pgn(game).value_or(from_plain_pgn(game, "2026-05-05 10:00:00"));
    }

    void open(const GameSummary& listed) { begin(as_saved(library_.read(listed).value()), listed); }

    static bool is_untouched(const GameSummary& game) {
        return std::ranges::any_of(look_alike_games, [&](const std::string& text) {
            return identity_of(read_first_game(text).value()) == game.identity;
        });
    }

    void open_own_file() {
        folder_.write("own.pgn", folder_.read("own.pgn") + some_games());
        const GameSource file{folder_ / "own.pgn", {}};
        const std::vector<GameSummary> games = list_games(file).games;
        const GameSummary& game = games[below(games.size())];
        // With other moves and no time of day, nothing in a plain text tells which game it was.
        if (game.moment != 0 || game.is_analysis || is_untouched(game)) {
            begin(as_saved(read_listed(file, game).value()), Autosave::Copy::KeptElsewhere);
            places_.push_back({file.path, game});
        }
    }

    bool has_game() const {
        return autosave_->current() != nullptr && autosave_->current()->record.tags.has("Source");
    }

    void edit() {
        if (!has_game()) {
            return;
        }
        GameRecord record = autosave_->current()->record;
        const std::vector<NodeId> nodes = every_node(record.tree);
        const NodeId node = nodes[below(nodes.size())];
        const MoveList moves = legal_moves(record.tree.position(node));
        if (const std::size_t kind = below(5); kind == 0) {
            apply_edit(record, edit::DeleteFrom{node});
        } else if (kind == 1) {
            apply_edit(record, edit::PromoteVariation{node});
        } else if (kind == 2 && !moves.empty()) {
            record.tree.add(node, moves[below(moves.size())]);
        } else {
            apply_edit(record, edit::SetComment{node, new_words()});
        }
        written_.merge(writings_in(record.tags, record.tree));
        autosave_->update(record, GameMode::Analysis);
        REQUIRE(autosave_->flush());
    }

    void save() {
        if (has_game()) {
            const SaveTarget target =
                inspect_target(local_disk(), folder_ / "own.pgn", places_).value();
            places_.push_back(save_games(target, to_pgn(to_plain_pgn(*autosave_->current())),
                                         static_cast<SaveMode>(below(3)), folder_.path())
                                  .value());
        }
    }

    /// With the notes that a review leaves, and no search.
    void review(const GameSummary& listed) {
        SavedGame game = as_saved(library_.read(listed).value());
        std::string& comment = game.record.tree.annotation(game.record.tree.line_end()).comment;
        comment = own_part(comment) + " [%coach 0] " + new_words() + " [%coach end]";
        REQUIRE(put_in_library(local_disk(), folder_.path(),
                               library_file_for(game, original_of(listed)), listed.file));
    }

    void remove(const GameSummary& listed) {
        const Deletion deletion = library_.remove(listed).value();
        if (below(3) == 0) {
            REQUIRE(library_.restore(deletion));
        }
    }

    void restart() {
        autosave_.reset();
        autosave_.emplace(folder_.path());
    }

    std::mt19937 random_;
    test::ScratchFolder folder_;
    Library library_{folder_.path()};
    std::optional<Autosave> autosave_{std::in_place, folder_.path()};
    std::vector<GamePlace> places_;
    std::map<std::string, std::string> old_files_;
    std::set<std::string> written_;
    int notes_ = 0;
};

void run_library_monkeys(unsigned first, unsigned last) {
    for (unsigned seed = first; seed <= last; ++seed) {
        LibraryMonkey monkey(seed);
        for (int step = 1; step <= 60; ++step) {
            CAPTURE(seed, step);
            monkey.act();
            if (step % 10 == 0) {
                monkey.check();
            }
        }
        CAPTURE(seed);
        monkey.leave_board();
        monkey.check();
    }
}

TEST_CASE("Whatever is done to look-alike games, all that was written is there, and counts once") {
    run_library_monkeys(1, 12);
}

TEST_CASE("The same holds for many more runs", "[.][monkey]") {
    run_library_monkeys(13, 300);
}

}  // namespace
}  // namespace ferz
