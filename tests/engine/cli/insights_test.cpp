#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/insights_command.hpp"
#include "support/catch.hpp"
#include "support/executor.hpp"
#include "support/scratch_folder.hpp"

using namespace ferz;

namespace {

struct ClubGames {
    ClubGames() {
        const auto game = [](const char* white, const char* black, const char* moves) {
            return fmt::format("[White \"{}\"]\n[Black \"{}\"]\n\n{}\n\n", white, black, moves);
        };
        folder.write("games.pgn",
                     game("Boris", "Анна {0}", "1. e4 c5 2. Nf3 Qa5 3. Nc3 Qxc3 4. dxc3 1-0") +
                         game("Vera", "Анна {0}", "1. e4 c5 1/2-1/2") +
                         game("АННА {0}", "Boris", "1. e4 e6 1-0") +
                         game("Анна {0}", "Boris", "1. e4 *") + game("Vera", "Gleb", "1. d4 0-1"));
    }

    std::string report(const InsightsRequest& request, LanguageId language = LanguageId::English) {
        std::ostringstream output;
        status = run_insights(test::executor(), {folder / "games.pgn"}, request, Language(language),
                              output);
        return output.str();
    }

    test::ScratchFolder folder;
    int status = -1;
};

}  // namespace

TEST_CASE_METHOD(ClubGames, "Insights count one player's finished games by colour and opening") {
    CHECK_THAT(
        report({"анна {0}", true, true}),
        StartsWith(
            R"({"games":3,"wins":1,"draws":1,"losses":1,)"
            R"("by_colour":{"white":{"games":1,"wins":1,"draws":0,"losses":0},)"
            R"("black":{"games":2,"wins":0,"draws":1,"losses":1}},"openings":[)"
            R"({"colour":"black","name":"Sicilian Defense","games":2,"wins":0,"draws":1,"losses":1},)"
            R"({"colour":"white","name":"French Defense","games":1,"wins":1,"draws":0,"losses":0}],)"
            R"("faults":[],"unfinished":1,"reviewed":0,)"));
    CHECK(status == 0);
}

TEST_CASE_METHOD(ClubGames, "With a review, the queen given away is the costliest fault") {
    const nlohmann::json json = nlohmann::json::parse(report({"Анна {0}", true}));
    CHECK(json["reviewed"].get<int>() == 3);
    CHECK(json["faults"].at(0)["motif"].get<std::string>() == "losing-exchange");
    CHECK(json["faults"].at(0)["loss"].get<double>() > 20);
    CHECK(json["findings"].empty());
}

TEST_CASE_METHOD(ClubGames, "Insights are told in Russian, with a word that the games are few") {
    const std::string text = report({"Анна {0}", false, true}, LanguageId::Russian);
    CHECK_THAT(text,
               StartsWith("В 3 партиях вы набрали 50% очков: 1 победа, 1 ничья, 1 поражение."));
    CHECK_THAT(text, ContainsSubstring("партий пока мало"));
    CHECK_THAT(text, ContainsSubstring("Сицилианская защита: 25%"));
}

TEST_CASE_METHOD(ClubGames, "A report can be of one speed, and compares with the games' rating") {
    folder.write("games.pgn",
                 "[White \"a\"]\n[WhiteElo \"1840\"]\n[TimeControl \"180+2\"]\n\n1. e4 1-0\n\n"
                 "[White \"a\"]\n[WhiteElo \"990\"]\n[TimeControl \"600\"]\n\n1. e4 0-1\n");
    const auto blitz = nlohmann::json::parse(report({"a", true, true, GameSpeed::Blitz}));
    CHECK(blitz["games"].get<int>() == 1);
    CHECK(blitz["compared_with"].get<int>() == 1800);
    CHECK(report({"a", true, true, GameSpeed::Daily}).empty());
    CHECK(status == 1);
}

TEST_CASE_METHOD(ClubGames, "A name that is in no game is an error, not an empty report") {
    CHECK(report({"Анна", true, true}).empty());
    CHECK(status == 1);
}
