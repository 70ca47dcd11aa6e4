#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_game.hpp"
#include "notation/pgn_lexer.hpp"
#include "notation/reading_options.hpp"

namespace ferz {

/// From `begin` up to, but not including, `end`.
struct ByteRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    bool operator==(const ByteRange&) const = default;
};

/// One game's text, cut into tokens but not yet played through.
struct RawGame {
    long number = 0;
    long line = 0;
    Tags tags;
    long fen_line = 0;
    long variant_line = 0;
    /// Words, links, comments, NAGs and balanced brackets, up to the fault if there is one.
    std::vector<PgnToken> movetext;
    int main_line_plies = 0;
    std::optional<PgnToken> fault;
    /// With its title and the empty lines after it, so that each game ends where the next begins.
    /// Empty for a game from JSON, which cannot be read or replaced as PGN.
    ByteRange bytes{};
    /// The piece letters that the user has named, if any.
    const LetterSet* letters = nullptr;
    /// The file within an archive.
    std::string member{};
};

/// Finds where games begin and end, and holds them to the limits. It needs no chess for that, so a
/// bad move never hides the next game, and a list of games is made quickly. The JSON of
/// Lichess and Chess.com gives its games too.
class PgnSplitter {
public:
    explicit PgnSplitter(std::istream& bytes, const ReadingOptions& options = {})
        : lexer_(bytes, options.encoding), letters_(find_letter_set(options.letters)) {}

    /// Valid until the next call. Null after the last game. A file without any gives one fault.
    const RawGame* next();

    const TextDecoder& decoder() const { return lexer_.decoder(); }
    /// Known after the first game.
    bool is_json() const { return is_json_; }

private:
    /// What is known of the game so far, beyond what is handed out.
    struct Progress {
        std::vector<long> open_variations;  ///< Their lines.
        std::size_t depth = 0;
        std::size_t moves = 0;
        std::size_t text_bytes = 0;
        std::size_t prose_bytes = 0;
        int highest_move_number = 0;
        bool after_move_number = false;
        int number_for_word = 0;
        bool ended = false;
        bool after_result = false;
        PgnToken title;
        std::string result;
    };

    const RawGame* next_in_pgn();
    const RawGame* next_in_json();
    void read_game();
    bool skip_title();
    bool take_position(std::string_view ahead);
    bool take_prose();
    bool begins_next_game(const PgnToken& token, int line_breaks) const;
    void take_tag(PgnToken token);
    void take_movetext(PgnToken token);
    void take_result(PgnToken token);
    void take_what_follows_result();
    void carry(PgnToken token);
    void keep(PgnToken token);
    void fail(PgnCause cause, PgnToken token);
    void take_back_forfeit();
    void finish();
    bool begun() const;

    PgnLexer lexer_;
    const LetterSet* letters_;
    RawGame game_;
    Progress progress_;
    /// Read already, but the next game's.
    std::optional<PgnToken> carried_;
    std::uint64_t carried_from_ = 0;
    bool stopped_ = false;
    bool is_json_ = false;
};

}  // namespace ferz
