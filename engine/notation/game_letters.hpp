#pragma once

#include <optional>
#include <span>

#include "notation/pgn_token.hpp"
#include "notation/reading_options.hpp"
#include "notation/san.hpp"

namespace ferz {

/// Reads the moves of one game, judging by all of them whether a K is a king or a knight. Russians
/// type a Latin K for their knight, and a Cyrillic К strays into English text just as easily.
class GameLetters {
public:
    /// With a `set`, the moves are in its letters whatever they look like.
    explicit GameLetters(std::span<const PgnToken> movetext, const LetterSet* set = nullptr);

    tl::expected<Move, SanError> read(const Position& position, std::string_view word);

private:
    struct Evidence {
        bool english = false;
        bool russian = false;
        bool russian_king = false;
    };

    tl::expected<Move, SanError> read_k(const Position& position, const San& san);
    const Evidence& evidence();

    std::span<const PgnToken> movetext_;
    /// Null for English and Russian, which `parse_san` reads itself.
    const LetterSet* foreign_ = nullptr;
    std::optional<Evidence> evidence_;
};

}  // namespace ferz
