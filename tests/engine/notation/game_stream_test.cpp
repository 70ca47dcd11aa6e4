#include "notation/game_stream.hpp"

#include <cerrno>
#include <fstream>

#include "pgn_helpers.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace ferz {
namespace {

std::string sample_bytes(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream(FERZ_NOTATION_SAMPLES "/" + name, std::ios::binary).rdbuf();
    return bytes.str();
}

std::vector<PgnResult> all_games_of(tl::expected<GameStream, int> stream) {
    std::vector<PgnResult> games;
    while (const RawGame* raw = stream.value().next()) {
        games.push_back(build_game(*raw));
    }
    return games;
}

TEST_CASE("Games are read from the archives that the game sites serve, whatever their names") {
    const std::string expected =
        "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6 5. Re1 d6 6. Qe2 O-O 7. Kh1";
    const test::ScratchFolder folder;
    for (const char* name :
         {"games.zip", "games.pgn.gz", "games.pgn.bz2", "games.pgn.xz", "games.pgn.zst"}) {
        INFO(name);
        folder.write("download", sample_bytes(name));
        const std::vector<PgnResult> games =
            all_games_of(GameStream::open_file(folder / "download"));
        REQUIRE(games.size() == 1);
        CHECK(test::movetext(to_pgn(games[0].value())).starts_with(expected));

        const std::string whole = sample_bytes(name);
        const std::vector<PgnResult> cut =
            all_games_of(GameStream::open_text(whole.substr(0, whole.size() / 2)));
        REQUIRE(cut.size() == 1);
        REQUIRE_FALSE(cut[0]);
        CHECK(cut[0].error().cause == PgnCause::ArchiveDamaged);
    }
}

TEST_CASE("An archive of several files gives the games of each, and passes over the rest") {
    const std::vector<PgnResult> games =
        all_games_of(GameStream::open_text(sample_bytes("several.zip")));
    REQUIRE(games.size() == 3);
    CHECK(games[0]);
    REQUIRE_FALSE(games[1]);
    CHECK(games[1].error().member == "club/a.pgn");
    CHECK(games[1].error().game == 2);
    CHECK(games[1].error().line == 3);
    CHECK(games[2].value().tags.get("White") == "Таль, Михаил");
}

TEST_CASE("An archive whose checksum is wrong gives no game, for any of them may be changed") {
    std::string long_one = sample_bytes("long.pgn.gz");
    CHECK(all_games_of(GameStream::open_text(long_one + long_one)).size() == 20'000);
    long_one[long_one.size() - 8] ^= 1;
    for (const std::string& bytes : {sample_bytes("one-bit-flipped.pgn.gz"), long_one}) {
        const std::vector<PgnResult> games = all_games_of(GameStream::open_text(bytes));
        REQUIRE(games.size() == 1);
        REQUIRE_FALSE(games[0]);
        CHECK(games[0].error().cause == PgnCause::ArchiveDamaged);
    }
}

TEST_CASE("A download that broke off gives its games up to there") {
    const std::string whole = sample_bytes("long.pgn.gz");
    const std::vector<PgnResult> games =
        all_games_of(GameStream::open_text(whole.substr(0, whole.size() / 2)));
    REQUIRE(games.size() > 1000);
    CHECK(games[1000]);
    REQUIRE_FALSE(games.back());
    CHECK(games.back().error().cause == PgnCause::ArchiveDamaged);
}

TEST_CASE("Files with Russian names are read from an archive as English ones are") {
    for (const char* name : {"en.zip", "ru.zip"}) {
        CHECK(all_games_of(GameStream::open_text(sample_bytes(name))).size() == 1);
    }
    const std::vector<PgnResult> games =
        all_games_of(GameStream::open_text(sample_bytes("rubad.zip")));
    REQUIRE_FALSE(games.at(1));
    CHECK(games[1].error().member == "Вторая.pgn");
}

TEST_CASE("An archive that needs gigabytes to unpack is not called damaged") {
    const std::vector<PgnResult> games =
        all_games_of(GameStream::open_text(sample_bytes("long-window.pgn.zst")));
    REQUIRE_FALSE(games.at(0));
    CHECK(games[0].error().cause == PgnCause::ArchiveWindowTooLarge);
}

TEST_CASE("The sites' JSON gives its games from an archive too, and other JSON is passed over") {
    std::string read;
    for (const PgnResult& game : all_games_of(GameStream::open_text(sample_bytes("sites.zip")))) {
        read += to_pgn(game.value());
    }
    CHECK(read == test::rewritten(sample_bytes("lichess.ndjson")) +
                      test::rewritten(sample_bytes("chesscom-month.json")));
    CHECK(test::read_all(read).size() == 4);
}

TEST_CASE("An archive that swells past the limit is refused, even for a file of no games") {
    const std::string bytes = sample_bytes("swollen.tar.zst");
    const std::vector<PgnResult> whole = all_games_of(GameStream::open_text(bytes));
    REQUIRE(whole.size() == 1);
    REQUIRE_FALSE(whole[0]);
    CHECK(whole[0].error().cause == PgnCause::ArchiveTooLarge);

    // What can be read only once gives its games up to there.
    std::istringstream pipe(bytes);
    const std::vector<PgnResult> games = all_games_of(GameStream(pipe));
    REQUIRE(games.size() == 2);
    CHECK(games[0]);
    REQUIRE_FALSE(games[1]);
    CHECK(games[1].error().cause == PgnCause::ArchiveTooLarge);
}

TEST_CASE("A file's address, pasted from a file manager, opens the file") {
    const test::ScratchFolder folder;
    folder.write("мои 100%.pgn", "1. e4 * 1. d4 *");
    const std::string address = (folder.path().starts_with('/') ? "file://" : "file:///") +
                                folder.path() + "/%D0%BC%D0%BE%D0%B8%20100%25.pgn";
    CHECK(all_games_of(GameStream::open_text(address + "\r\n")).size() == 2);
    CHECK(all_games_of(GameStream::open_file(address)).size() == 2);
    CHECK(GameStream::open_text(address + "x").error() == ENOENT);
    CHECK(GameStream::open_file(folder.path()).error() == EISDIR);
    CHECK_FALSE(path_of_address("file://elsewhere/games.pgn"));

    // Only a person may point at a file; another file may not.
    folder.write("pointer.pgn", address);
    CHECK_FALSE(all_games_of(GameStream::open_file(folder / "pointer.pgn")).at(0));
}

TEST_CASE("Reading reports its progress, and gives no half of a game once it is stopped") {
    std::stop_source stop;
    std::atomic<float> progress = 0;
    GameStream games = GameStream::open_text(test::repeated("1. e4 e5 2. Nf3 *\n", 20'000), {},
                                             {stop.get_token(), &progress})
                           .value();
    REQUIRE(games.next() != nullptr);
    CHECK(progress > 0);
    CHECK(progress < 0.5F);
    stop.request_stop();
    CHECK(games.next() == nullptr);
}

TEST_CASE("Each game's byte range holds that game and no other, however the file is saved") {
    const std::vector<std::string> texts{
        "[White \"Чигорин, Михаил\"]\n\n1. e4 {Лучший первый ход} e5 1-0\n\n",
        "Вторая партия\n1. d4 d5\n\n",
        "[Event \"без результата\"]\n1. c4 {" + test::repeated("длинное примечание ", 9000) + "}\n",
        "[Event \"плохая\"]\n1. Ke2 * ",
        "[Event \"в той же строке\"] 1. g3 *\n",
    };
    const test::ScratchFolder folder;
    for (const auto& [encoding, line_end] : std::vector<std::array<const char*, 2>>{
             {"UTF-8", "\n"}, {"UTF-8", "\r\n"}, {"WINDOWS-1251", "\r\n"}, {"UTF-16LE", "\r\n"}}) {
        INFO(encoding << ' ' << std::string_view(line_end).size());
        std::string file = test::encoded("\uFEFF", encoding).value_or("");
        std::vector<ByteRange> ranges;
        for (std::size_t i = 0; i < 2 * texts.size(); ++i) {
            const std::size_t begin = file.size();
            file +=
                *test::encoded(test::replaced(texts[i % texts.size()], "\n", line_end), encoding);
            ranges.push_back({begin, file.size()});
        }
        folder.write("games.pgn", file);
        GameStream games = GameStream::open_file(folder / "games.pgn").value();
        for (const ByteRange& range : ranges) {
            const RawGame* raw = games.next();
            REQUIRE(raw != nullptr);
            CHECK(raw->bytes.begin == range.begin);
            CHECK(raw->bytes.end == range.end);
            std::istringstream alone(file.substr(range.begin, range.end - range.begin));
            CHECK((PgnReader(alone, {games.encoding()}).next()->map(to_pgn).value_or("bad") ==
                   build_game(*raw).map(to_pgn).value_or("bad")));
        }
        CHECK(games.next() == nullptr);
    }
}

}  // namespace
}  // namespace ferz
