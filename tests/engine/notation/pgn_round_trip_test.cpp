#include <filesystem>
#include <fstream>
#include <map>

#include "notation/code_points.hpp"
#include "notation/text_decoder.hpp"
#include "pgn_helpers.hpp"
#include "rules/move_generation.hpp"
#include "support/catch.hpp"
#include "support/chess.hpp"

namespace ferz {
namespace {

class GameMaker {
public:
    explicit GameMaker(std::uint64_t seed) : random_(seed) {}

    PgnGame make() {
        const Position array = below(3) == 0 ? Position::chess960(below(960)) : Position::start();
        const Position start = test::random_game(array, below(2) * below(40), random_).back();
        // A FEN has no room for a passed square on which nothing can capture.
        PgnGame game{{}, GameTree(parse_fen(to_fen(start), start.variant()).value())};
        for (const char* name : {"Event", "White", "Black", "Own_tag"}) {
            game.tags.set(name, single_spaced(words()));
        }
        game.tags.set("Result", pick({"1-0", "0-1", "1/2-1/2", "*"}));
        game.tree.annotation(GameTree::root).comment = words();
        std::vector<NodeId> nodes{GameTree::root};
        for (int moves = below(150); moves > 0; --moves) {
            const auto any = static_cast<std::size_t>(below(static_cast<int>(nodes.size())));
            nodes.push_back(grow(game.tree, below(5) == 0 ? nodes[any] : nodes.back()));
        }
        return game;
    }

private:
    int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

    const char* pick(const std::vector<const char*>& choices) {
        return choices[random_() % choices.size()];
    }

    std::string words() {
        std::string text;
        for (int count = below(3) == 0 ? below(25) : 0; count > 0; --count) {
            text += text.empty() ? "" : pick({" ", " ", " ", " ", " ", "\n\n"});
            text += pick({"ход",         "é",
                          "♞",           "\"",
                          "\\",          "\\\"]",
                          "{",           "(",
                          ")",           ";",
                          "%",           "$1",
                          "1-0",         "*",
                          "1. e4",       "[Event \"x\"]",
                          "[%eval 0.3]", "[%cal Ge2e4]",
                          "]",           "{}",
                          "—",           "…"});
        }
        return text;
    }

    NodeId grow(GameTree& tree, NodeId parent) {
        const MoveList moves = legal_moves(tree.position(parent));
        if (moves.empty()) {
            return parent;
        }
        const bool pass = below(30) == 0 && !tree.position(parent).in_check();
        const bool variation = !tree.children(parent).empty();
        const NodeId node = tree.add(parent, pass ? Move::null() : moves[random_() % moves.size()]);
        Annotation& annotation = tree.annotation(node);
        annotation.comment = words();
        annotation.comment_before = variation ? words() : "";
        for (int nags = below(6) - 3; nags > 0; --nags) {
            annotation.nags.push_back(below(256));
        }
        if (below(3) == 0) {
            annotation.clock =
                std::chrono::milliseconds(below(100'000) * (below(2) == 0 ? 1 : 1000));
        }
        return node;
    }

    std::mt19937_64 random_;
};

bool same_tree(const GameTree& a, const GameTree& b) {
    std::vector<std::pair<NodeId, NodeId>> pairs{{GameTree::root, GameTree::root}};
    while (!pairs.empty()) {
        const auto [x, y] = pairs.back();
        pairs.pop_back();
        if (a.position(x) != b.position(y) || a.move(x) != b.move(y) ||
            a.annotation(x) != b.annotation(y) || a.children(x).size() != b.children(y).size()) {
            return false;
        }
        for (std::size_t i = 0; i < a.children(x).size(); ++i) {
            pairs.emplace_back(a.children(x)[i], b.children(y)[i]);
        }
    }
    return true;
}

TEST_CASE("Writing and then reading any game gives the same game") {
    GameMaker maker(2024);
    for (int round = 0; round < 500; ++round) {
        const PgnGame game = maker.make();
        const std::string text = to_pgn(game);
        INFO(text);
        const std::vector<PgnResult> read = test::read_all(text);
        REQUIRE(read.size() == 1);
        REQUIRE(read[0]);
        REQUIRE(same_tree(game.tree, read[0]->tree));
        for (const Tag& tag : game.tags) {
            REQUIRE(read[0]->tags.get(tag.name) == tag.value);
        }
    }
}

TEST_CASE("Whatever is read from a mangled game can be written and read again") {
    GameMaker maker(7);
    std::mt19937_64 random(7);
    for (int round = 0; round < 1000; ++round) {
        std::string text = to_pgn(maker.make());
        for (int edit = 0; edit < 3; ++edit) {
            text.replace(random() % text.size(), random() % 4, 1, static_cast<char>(random()));
        }
        for (const PgnResult& game : test::read_all(text)) {
            if (game) {
                const std::string written = to_pgn(*game);
                REQUIRE(test::movetext(written) == test::movetext(test::rewritten(written)));
                REQUIRE(read_first_game(written));
            }
        }
    }
}

TEST_CASE("The export format has the seven tags first and short lines") {
    PgnGame game = read_first_game("[ECO \"C20\"] [White \"A\"] 1. e4 {" +
                                   test::repeated("word ", 20) + "} 1-0")
                       .value();
    game.tags.set("Black", "B\"]\n[Result \"0-1");
    CHECK(to_pgn(game) == R"([Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A"]
[Black "B\"] [Result \"0-1"]
[Result "1-0"]
[ECO "C20"]

1. e4 {word word word word word word word word word word word word word word
word word word word word word} 1-0

)");
}

std::string as_utf8(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    TextDecoder decoder(file);
    std::string text;
    while (decoder.read_more(text)) {
    }
    return text;
}

std::string unspaced(const std::string& text) {
    return test::replaced(single_spaced(text), " ", "");
}

void check_saved_in_other_ways(const std::string& text) {
    const std::string expected = test::rewritten(text);
    std::map<std::string, std::optional<std::string>> copies{
        {"a byte order mark", "\xEF\xBB\xBF" + text},
        {"Windows line ends", test::replaced(text, "\n", "\r\n")},
        {"Macintosh line ends", test::replaced(text, "\n", "\r")},
        {"empty rows", test::replaced(text, "\n", "\n\n")},
        {"one line", test::replaced(text, "\n", " ")},
    };
    if (text.starts_with('[')) {
        copies["a title"] = "Избранные партии, том 1\n\n" + text;
    }
    for (const char* encoding : {"UTF-16", "UTF-16BE", "WINDOWS-1251", "KOI8-R", "ISO-8859-1"}) {
        copies[encoding] = test::encoded(text, encoding);
    }
    for (const auto& [way, copy] : copies) {
        INFO(way);
        // These ways make and unmake the paragraphs of comments.
        const bool reflowed = way == "empty rows" || way == "one line";
        const std::string read = copy ? test::rewritten(*copy) : expected;
        CHECK((reflowed ? unspaced(read) == unspaced(expected) : read == expected));
    }
}

TEST_CASE("Files from other programs give their games, however they are saved again",
          "[public-data]") {
    const std::optional<std::string> folder = test::public_data("pgn");
    if (!folder) {
        return;
    }
    const std::map<std::string, std::size_t> several{{"study-nested-variations", 3},
                                                     {"study-no-players", 5},
                                                     {"study-wcc-2023", 3},
                                                     {"study-fen-chapters", 13},
                                                     {"variant-antichess", 2},
                                                     {"games", 2},
                                                     {"utf8-bom", 2},
                                                     {"null-moves-dashes", 2},
                                                     {"mate-eval", 2},
                                                     {"eco-cp1251", 544},
                                                     {"poikovsky-2014-dgt", 45},
                                                     {"cutechess-chess960", 4},
                                                     {"kasparov-deep-blue-1997", 6},
                                                     {"morphy", 211},
                                                     {"twic-final-masters-2011", 30}};
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*folder)) {
        if (!entry.is_regular_file()) {
            continue;
        }
        const std::string name = entry.path().stem().string();
        INFO(name);
        const std::string text = as_utf8(entry.path().string());
        const std::vector<PgnResult> games = test::read_all(text);
        CHECK(games.size() == (several.contains(name) ? several.at(name) : 1));
        for (const PgnResult& game : games) {
            if (name.starts_with("variant-")) {
                CHECK((!game && game.error().cause == PgnCause::OtherVariant));
            } else if (name == "black-to-move") {  // It castles through its own queen.
                CHECK((!game && game.error().token == "0-0-0"));
            } else {
                REQUIRE(game);
                CHECK(same_tree(game.value().tree, read_first_game(to_pgn(*game)).value().tree));
            }
        }
        check_saved_in_other_ways(text);
    }
}

}  // namespace
}  // namespace ferz
