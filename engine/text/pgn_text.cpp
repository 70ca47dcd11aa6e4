#include "text/pgn_text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "notation/letters.hpp"
#include "notation/pgn_limits.hpp"
#include "notation/reading_options.hpp"
#include "system/unpacker.hpp"
#include "text/piece_names.hpp"
#include "text/refusal_text.hpp"
#include "text/setup_text.hpp"

namespace ferz {
namespace {

std::string written_choices(const SanError& error, const Position& position,
                            const Language& language) {
    const PieceLetters letters = own_letters(language);
    std::string choices;
    for (const Move move : error.candidates) {
        choices += (choices.empty() ? "" : ", ") + to_san(position, move, letters);
    }
    return choices;
}

bool may_still_castle(const Position& position, San::Kind side) {
    const Color us = position.side_to_move();
    for (const Square rook : Squares(position.castling_rooks() & back_rank(us))) {
        if ((rook > position.king_square(us)) == (side == San::Kind::ShortCastling)) {
            return true;
        }
    }
    return false;
}

std::string illegal_move_text(const SanError& error, const Position& position,
                              const Language& language) {
    if (error.san.kind != San::Kind::Ordinary && !may_still_castle(position, error.san.kind)) {
        return language.tr("The right to castle on that side has been lost.");
    }
    const auto move = try_move(position, {error.from, error.to, error.san.promotion});
    return move ? language.tr("No legal move is written like this.")
                : refusal_text(language, position, move.error());
}

std::string missing_piece_text(const SanError& error, const Position& position,
                               const Language& language) {
    const Noun piece = piece_name(language, error.san.piece);
    return position.side_to_move() == White
               ? language.sentence("White has no {piece} that could make this move.",
                                   {{"piece", piece}})
               : language.sentence("Black has no {piece} that could make this move.",
                                   {{"piece", piece}});
}

std::string limit_text(PgnCause cause, const Language& language) {
    switch (cause) {
        case PgnCause::TokenTooLong:
            return language.format("A word is longer than the limit of {} bytes.",
                                   pgn_limits::token_bytes);
        case PgnCause::TooMuchProse:
            return language.format("No game begins within the limit of {} bytes, so reading stops.",
                                   pgn_limits::prose_bytes);
        case PgnCause::TagTooLong:
            return language.format("A tag is longer than the limit of {} bytes.",
                                   pgn_limits::tag_bytes);
        case PgnCause::TooManyTags:
            return language.format("The game has more tags than the limit of {}.",
                                   pgn_limits::tags);
        case PgnCause::CommentTooLong:
            return language.format("A comment is longer than the limit of {} bytes.",
                                   pgn_limits::comment_bytes);
        case PgnCause::TooMuchText:
            return language.format("The comments together are longer than the limit of {} bytes.",
                                   pgn_limits::text_bytes);
        case PgnCause::NestedTooDeep:
            return language.format("Variations are nested deeper than the limit of {}.",
                                   pgn_limits::nesting);
        case PgnCause::TooManyMoves:
            return language.format("The game is longer than the limit of {} half-moves.",
                                   pgn_limits::moves);
        default:
            return language.format(
                "The game has more moves, comments and marks than the limit of {}.",
                pgn_limits::tokens);
    }
}

struct NamedEncoding {
    std::string_view name;
    std::string_view shown;
    TextInContext script;
};

constexpr std::array<NamedEncoding, 16> offered_encodings{{
    {"WINDOWS-1251", "Windows-1251", mark_tr_in("encoding", "Cyrillic")},
    {"KOI8-R", "KOI8-R", mark_tr_in("encoding", "Cyrillic")},
    {"IBM866", "CP866", mark_tr_in("encoding", "Cyrillic")},
    {"WINDOWS-1252", "Windows-1252", mark_tr_in("encoding", "Western European")},
    {"IBM850", "CP850", mark_tr_in("encoding", "Western European")},
    {"WINDOWS-1250", "Windows-1250", mark_tr_in("encoding", "Central European")},
    {"ISO-8859-2", "ISO-8859-2", mark_tr_in("encoding", "Central European")},
    {"WINDOWS-1257", "Windows-1257", mark_tr_in("encoding", "Baltic")},
    {"WINDOWS-1253", "Windows-1253", mark_tr_in("encoding", "Greek")},
    {"WINDOWS-1254", "Windows-1254", mark_tr_in("encoding", "Turkish")},
    {"WINDOWS-1255", "Windows-1255", mark_tr_in("encoding", "Hebrew")},
    {"WINDOWS-1256", "Windows-1256", mark_tr_in("encoding", "Arabic")},
    {"GB18030", "GB18030", mark_tr_in("encoding", "Chinese")},
    {"BIG5", "Big5", mark_tr_in("encoding", "Chinese")},
    {"SHIFT_JIS", "Shift_JIS", mark_tr_in("encoding", "Japanese")},
    {"UHC", "UHC", mark_tr_in("encoding", "Korean")},
}};

/// "Magyar (hu), Polski (pl)".
std::string listed_languages(const std::vector<std::string>& codes) {
    std::string list;
    for (const std::string& code : codes) {
        const LetterSet* set = find_letter_set(code);
        list += fmt::format("{}{} ({})", list.empty() ? "" : ", ", set != nullptr ? set->name : "",
                            code);
    }
    return list;
}

std::string cause_text(const PgnError& error, const Language& language) {
    if (error.move) {
        const std::string why = describe(error.move->error, error.move->position, language);
        return error.languages.empty() ? why
                                       : why + ' ' +
                                             language.format(
                                                 "The game would be lawful with the piece letters "
                                                 "of another language: {}.",
                                                 listed_languages(error.languages));
    }
    if (error.fen) {
        return describe(*error.fen, language);
    }
    switch (error.cause) {
        case PgnCause::ReadFailed:
            return language.tr("The file could not be read to its end.");
        case PgnCause::NotText:
            return language.tr(
                "This is binary data, not the text of a game. If it is an archive, unpack it "
                "first.");
        case PgnCause::NoGames:
            return language.tr("No chess game was found in the text.");
        case PgnCause::OnlyALink:
            return language.tr(
                "The link holds no game, and Ferz does not go online. Download the game as PGN, "
                "and open that file.");
        case PgnCause::ArchiveDamaged:
            return language.tr("The archive is damaged, incomplete or protected by a password.");
        case PgnCause::ArchiveTooLarge:
            return language.format(
                "The archive unpacks to more than the limit of {} MB, or of {} times its size. "
                "Unpack it first.",
                pgn_limits::unpacked_bytes / 1'000'000, pgn_limits::packing_ratio);
        case PgnCause::ArchiveWindowTooLarge:
            return language.format(
                "The archive needs more memory to unpack than the limit of {} MB. Unpack it "
                "first, with zstd -d --long=31.",
                Unpacker::largest_window_megabytes);
        case PgnCause::BadJson:
            return language.format(
                "The JSON that begins here is damaged, incomplete or longer than the limit of {} "
                "bytes.",
                pgn_limits::json_bytes);
        case PgnCause::JsonWithoutGame:
            return language.tr(
                "This JSON holds no moves. Ferz reads the games that Lichess and Chess.com "
                "export.");
        case PgnCause::AmbiguousLetters:
            return language.format(
                "The piece letters are ambiguous: they give different games in these languages: "
                "{}. Choose the language of the letters.",
                listed_languages(error.languages));
        case PgnCause::BadTag:
            return language.tr("A tag should look like [White \"Name\"], on one line.");
        case PgnCause::BadNag:
            return language.tr("A number from 0 to 255 should follow the dollar sign.");
        case PgnCause::LateFirstMove:
            return language.tr(
                "The moves do not begin with the first, and no FEN gives the position.");
        case PgnCause::UnexpectedToken:
        case PgnCause::UnopenedVariation:
            return language.tr("This bracket closes nothing.");
        case PgnCause::UnclosedComment:
            return language.tr("The comment that begins here is never closed.");
        case PgnCause::UnclosedVariation:
            return language.tr("The variation that begins here is never closed.");
        case PgnCause::VariationBeforeMove:
            return language.tr("A variation must follow the move that it replaces.");
        case PgnCause::OtherVariant:
            return language.format(
                "The variant {} is not supported: Ferz plays standard chess and Chess960.",
                error.token);
        default:
            return limit_text(error.cause, language);
    }
}

}  // namespace

std::string describe(const SanError& error, const Position& position, const Language& language) {
    switch (error.cause) {
        case SanError::Cause::NoSuchPiece:
        case SanError::Cause::OutOfReach:
            return missing_piece_text(error, position, language);
        case SanError::Cause::Illegal:
            return illegal_move_text(error, position, language);
        case SanError::Cause::Ambiguous:
            return language.format("The move is ambiguous. Write one of these: {}.",
                                   written_choices(error, position, language));
        case SanError::Cause::PromotionRequired:
            return language.format("Say what the pawn becomes: {}.",
                                   written_choices(error, position, language));
        case SanError::Cause::KingOrKnight:
            return language.format(
                "The letter is ambiguous: K is the king in English and the knight in Russian. "
                "Write N{0} for the knight, or Кр{0} for the king.",
                square_name(error.to));
        case SanError::Cause::NullMoveInCheck:
            return language.tr("A side that is in check cannot pass its turn.");
        default:
            return language.tr("This cannot be read as a move.");
    }
}

std::string describe(const PgnError& error, const Language& language) {
    std::string cause = cause_text(error, language);
    if (error.move && error.missing_move != 0) {
        cause += ' ' + language.format("Before it, move {} is missing.", error.missing_move);
    }
    if (error.line == 0) {
        return cause;
    }
    const std::string member = error.member.empty() ? "" : error.member + ": ";
    if (error.token.empty()) {
        return member + language.format("Game {}, line {}: {}", error.game, error.line, cause);
    }
    return member + language.format("Game {}, line {}, “{}”: {}", error.game, error.line,
                                    error.token, cause);
}

std::vector<EncodingChoice> encoding_choices(const Language& language) {
    std::vector<EncodingChoice> choices;
    choices.reserve(offered_encodings.size());
    for (const NamedEncoding& encoding : offered_encodings) {
        choices.push_back(
            {std::string(encoding.name),
             fmt::format("{} ({})",
                         language.tr_in(encoding.script.context, encoding.script.english),
                         encoding.shown)});
    }
    return choices;
}

std::string encoding_note(std::string_view encoding, const Language& language) {
    const std::vector<EncodingChoice> choices = encoding_choices(language);
    const auto known = std::ranges::find(choices, encoding, &EncodingChoice::name);
    return language.format("The text is not Unicode. It was read as {}.",
                           known == choices.end() ? std::string(encoding) : known->label);
}

std::string missing_move_note(int number, const Language& language) {
    return language.format("Move {} is missing in the text, so the later moves have new numbers.",
                           number);
}

std::string file_error_text(int error_number, const Language& language) {
    switch (error_number) {
        case ENOENT:
            return language.tr("there is no such file");
        case EISDIR:
            return language.tr("it is a folder");
        case ENOTDIR:
            return language.tr("a file stands where a folder should be");
        case EACCES:
        case EPERM:
            return language.tr("permission is denied");
        case EROFS:
            return language.tr("the disk is read-only");
        case ENOSPC:
#ifdef EDQUOT
        case EDQUOT:
#endif
            return language.tr("the disk is full");
        case EIO:
            return language.tr("the disk reports a fault");
        case EBADMSG:
            return language.tr("a game in it is damaged");
        case EBUSY:
            return language.tr("another program is using it");
        default:
            return std::generic_category().message(error_number);
    }
}

}  // namespace ferz
