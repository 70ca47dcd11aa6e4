#include "cli/pgn_input.hpp"

#include <iostream>

#include "cli/output.hpp"
#include "notation/game_stream.hpp"
#include "text/pgn_text.hpp"

namespace ferz {

int for_each_game(const GameFile& file, const Language& language,
                  const std::function<void(PgnGame& game)>& take) {
    tl::expected<GameStream, int> games = file.path == "-"
                                              ? GameStream(std::cin, file.options)
                                              : GameStream::open_file(file.path, file.options);
    if (!games) {
        const std::string cause = file_error_text(games.error(), language);
        std::cerr << language.format("Cannot open {}: {}.", file.path, cause) << '\n';
        return 1;
    }
    const auto report = [&](const std::string& text) {
        std::cerr << file.path + ": " + text + '\n';
    };
    int status = 0;
    std::string noted_encoding;
    for (const RawGame* raw = games->next(); raw != nullptr && std::cout; raw = games->next()) {
        const bool is_text = !raw->fault || raw->fault->fault != PgnCause::NotText;
        if (is_text && games->is_encoding_guessed() && games->encoding() != noted_encoding) {
            noted_encoding = games->encoding();
            report(encoding_note(noted_encoding, language) + ' ' +
                   language.tr("If that is wrong, give --encoding."));
        }
        if (PgnResult game = build_game(*raw)) {
            if (game->missing_move != 0) {
                report(language.format("Game {}: {}", raw->number,
                                       missing_move_note(game->missing_move, language)));
            }
            take(*game);
        } else {
            const bool can_choose = !game.error().languages.empty();
            report(describe(game.error(), language) +
                   (can_choose ? std::string(" ") + language.tr("Give its code with --letters.")
                               : ""));
            status = 1;
        }
    }
    return has_written(std::cout, language) ? status : 1;
}

}  // namespace ferz
