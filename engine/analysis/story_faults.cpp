#include "analysis/story_faults.hpp"

#include <algorithm>

#include "analysis/features.hpp"
#include "analysis/verdicts.hpp"
#include "rules/exchange.hpp"

namespace ferz {
namespace {

using MaybeMisdeed = std::optional<Misdeed>;

constexpr int plies_of_a_seen_mate = 7;
// A gain that takes longer, and was never played, may rest on one of several defences.
constexpr int plies_of_a_sure_gain = 5;
constexpr int rating_that_sacrifices = 1300;

const Cause* forcing_cause(const Judgement& fault, bool missed) {
    const auto found = std::ranges::find_if(fault.causes, [&](const Cause& cause) {
        return cause.missed == missed && !is_positional(cause.tactic.motif);
    });
    return found != fault.causes.end() ? &*found : nullptr;
}

// The moves of the game, for as long as the second side's can be put down to what came before.
std::vector<Move> moves_as_played(std::span<const Judgement> moves, std::size_t most) {
    std::vector<Move> played;
    for (const Judgement& move : moves.first(std::min(moves.size(), most))) {
        const bool is_own_slip =
            move.verdict >= Verdict::Mistake || forcing_cause(move, false) != nullptr;
        // To flee from a check, to sell what is doomed and to collect all belong to the blow.
        const bool is_capture = move.position.is_capture(move.move());
        const bool is_forced =
            move.previous.captured == NoPieceType &&
            (move.position.in_check() || move.previous.move.to() == move.move().to());
        const bool is_new_matter =
            played.size() % 2 == 1 ? is_own_slip && !is_forced
                                   : !played.empty() && move.loss >= blunder_loss && !is_capture;
        if (is_new_matter && move.played.score > -lowest_mate_score) {
            break;
        }
        played.push_back(move.move());
    }
    return played;
}

// The first piece that is won ends it: what is given or taken later is another matter.
Line cut_at_gain(const Line& line) {
    constexpr int longest = 7;
    int richest = 0;
    int won = 0;
    for (int plies = 1; plies <= std::min(line.size(), longest) && won < piece_loss; ++plies) {
        if (line.gain_before(plies) > won && line.plies_to_win(plies, plies) == plies) {
            won = line.gain_before(plies);
            richest = plies;
        }
    }
    return line.first(richest);
}

int gain_of(const Line& line) {
    return line.size() > 0 ? line.gain_before(line.size()) : 0;
}

Tactic as_known_to_all(Tactic tactic) {
    const Theme theme = theme_of(tactic.motif);
    const bool is_known = theme == Theme::Fork || theme == Theme::Pin || theme == Theme::Skewer ||
                          theme == Theme::DiscoveredAttack || theme == Theme::TrappedPiece;
    tactic.motif = is_known && tactic.ply == 0 ? tactic.motif : Motif::Material;
    return tactic;
}

// A pawn does not explain why a game turned.
bool is_enough_for(const Judgement& fault, int gain) {
    return gain >= piece_loss || (gain > 0 && fault.loss < blunder_loss + inaccuracy_loss);
}

// The man that the first move wins by the count on its square, if the line keeps it or `is_sound`.
BoardPiece simply_taken(const Line& line, bool is_sound) {
    if (!line.captures(0) || line.move(0).kind() == MoveKind::EnPassant) {
        return {};
    }
    const int gain = line.gain_before(0) + exchange_value(line.before(0), line.move(0));
    const BoardPiece man = piece_at(line.before(0), line.move(0).to());
    const bool is_kept =
        (is_sound && man.type != Pawn) || line.gain_after(0) >= std::min(gain, piece_loss);
    return is_kept && gain >= (man.type == Pawn ? 1 : piece_loss) ? man : BoardPiece{};
}

MisdeedKind how_it_hung(const Judgement& fault, BoardPiece man) {
    const Position& position = fault.position;
    const Move move = fault.move();
    if (man.square == move.destination()) {
        const bool is_at_king =
            square_distance(move.to(), position.king_square(~fault.mover())) < 3;
        if (!position.is_capture(move)) {
            return MisdeedKind::PutEnPrise;
        }
        return fault.rating >= rating_that_sacrifices && is_at_king && man.type != Queen
                   ? MisdeedKind::Sacrifice
                   : MisdeedKind::BadCapture;
    }
    const bool hung_before = position.in_check()
                                 ? position.attackers(~fault.mover(), man.square) != 0
                                 : best_capture_gain(position.after(Move::null()), man.square) > 0;
    return hung_before ? MisdeedKind::LeftAttacked : MisdeedKind::TookCoverAway;
}

MaybeMisdeed man_left_hanging(const Judgement& fault, const Line& line, bool is_as_played) {
    const bool is_sound = line.move(0) == fault.reply_line().move(0) &&
                          fault.loss >= glaring_loss && fault.played.score <= -piece_loss;
    const BoardPiece man = simply_taken(line, is_sound);
    if (!man || (man.type == Pawn &&
                 (line.gain() >= piece_loss || !is_enough_for(fault, line.gain_after(0))))) {
        return std::nullopt;
    }
    return Misdeed{how_it_hung(fault, man),
                   line.first(line.recaptures(1) ? 2 : 1),
                   {.target = man},
                   is_as_played};
}

MaybeMisdeed mate_allowed(const Judgement& fault, const Line& sequel) {
    const int plies = mate_score + fault.played.score - 1;
    if (plies > plies_of_a_seen_mate || fault.best.score <= -lowest_mate_score) {
        return std::nullopt;
    }
    const Cause* cause = forcing_cause(fault, false);
    const bool is_named = cause != nullptr && is_mating(cause->tactic.motif);
    const Tactic mate = is_named ? cause->tactic : Tactic{.motif = Motif::Mate, .length = plies};
    const bool was_given = sequel.attacker_mates();
    return Misdeed{MisdeedKind::AllowedMate, was_given ? sequel : fault.reply_line(), mate,
                   was_given, is_named && was_threatened(cause->slip)};
}

MaybeMisdeed blow_allowed(const Judgement& fault, const Line& sequel) {
    const Cause* cause = forcing_cause(fault, false);
    const Line reply = fault.reply_line();
    if (cause == nullptr || is_mating(cause->tactic.motif) ||
        (cause->tactic.motif == Motif::Material && starts_even_trade(fault.played_line()))) {
        return std::nullopt;
    }
    const bool came = sequel.move(0) == reply.move(0);
    if (cause->tactic.motif == Motif::Promotion) {
        return Misdeed{MisdeedKind::AllowedQueen, reply, cause->tactic, came};
    }
    if (!wins_material(cause->tactic.motif)) {
        return Misdeed{MisdeedKind::AllowedOutcome, reply, cause->tactic, came};
    }
    const Line lost = cut_at_gain(sequel);
    const Line at_stake = cut_at_gain(reply);
    const bool was_punished =
        came && gain_of(lost) >= (gain_of(at_stake) > piece_loss ? piece_loss : 1);
    const Tactic tactic = as_known_to_all(cause->tactic);
    const Line& line = was_punished ? lost : at_stake;
    const bool is_counted = is_enough_for(fault, gain_of(line)) &&
                            (was_punished || line.size() <= plies_of_a_sure_gain);
    if (!is_counted && (tactic.motif == Motif::Material || fault.loss < blunder_loss)) {
        return std::nullopt;
    }
    return Misdeed{
        MisdeedKind::AllowedBlow,         is_counted ? line : reply.first(1), tactic,
        is_counted ? was_punished : came, was_threatened(cause->slip),        is_counted};
}

// What the game made of a fault for which the review has no tactic, or one that never came.
MaybeMisdeed harm_in_the_game(const Judgement& fault, const Line& sequel) {
    const auto promotes = [&](int ply) {
        return sequel.move(ply).promotion() == Queen && !sequel.captures(ply + 1);
    };
    int quiet_moves = 0;
    for (int ply = 0; ply < sequel.size(); ply += 2) {
        quiet_moves += sequel.after(ply).in_check() ? 0 : 1;
    }
    if (sequel.attacker_mates() && quiet_moves <= 1) {
        return Misdeed{MisdeedKind::AllowedAttack, sequel, {}, true, bool(fault.ignores)};
    }
    for (int ply = 0; ply < sequel.size(); ply += 2) {
        if (promotes(ply)) {
            return Misdeed{MisdeedKind::AllowedQueen, sequel, {.motif = Motif::Promotion}, true};
        }
    }
    const Line lost = cut_at_gain(sequel);
    if (!is_enough_for(fault, gain_of(lost))) {
        return std::nullopt;
    }
    const bool is_prompt = lost.size() <= 3 && lost.move(0) == fault.reply_line().move(0) &&
                           !starts_even_trade(fault.played_line());
    return Misdeed{is_prompt ? MisdeedKind::AllowedBlow : MisdeedKind::LostLater,
                   lost,
                   {},
                   true,
                   bool(fault.ignores)};
}

// What is sure comes first: a mate, then a man that was simply taken, and then the review's tactic.
MaybeMisdeed harm_of(const Judgement& fault, const Line& sequel) {
    MaybeMisdeed harm = mate_allowed(fault, sequel);
    harm = harm ? harm : man_left_hanging(fault, sequel, true);
    harm = harm ? harm : man_left_hanging(fault, fault.reply_line(), false);
    harm = harm ? harm : blow_allowed(fault, sequel);
    const MaybeMisdeed real = harm_in_the_game(fault, sequel);
    const bool never_came =
        harm && !harm->was_punished &&
        (harm->kind == MisdeedKind::AllowedBlow || harm->kind == MisdeedKind::AllowedMate);
    return !harm || (never_came && real && real->stake() >= piece_loss && real->is_concrete())
               ? real
               : harm;
}

// With nothing plain to see, the reply is named only where it is what the fault is about.
Misdeed vague_misdeed(const Judgement& fault, const Misdeed& shortfall) {
    const Line reply = fault.reply_line().first(1);
    const Cause main = fault.causes.empty() ? Cause{} : fault.causes.front();
    if (fault.position.is_capture(fault.move()) && forcing_cause(fault, false) == nullptr &&
        fault.best.moves.front().to() == fault.move().to()) {
        return {MisdeedKind::WrongCapture, shortfall.line};
    }
    // Nobody overlooks a forced answer or a trade.
    if (reply.size() == 0 || reply.before(0).in_check() || starts_even_trade(fault.played_line()) ||
        starts_even_trade(fault.reply_line())) {
        return shortfall;
    }
    const Theme theme = theme_of(main.tactic.motif);
    if (!main.missed && (theme == Theme::KingSafety || theme == Theme::MateThreat) &&
        main.tactic.motif != Motif::LostCastling && main.tactic.motif != Motif::StopsCastling) {
        return {MisdeedKind::ExposedKing, reply};
    }
    const bool fell_behind = fault.best.score + fault.played.score < 0;
    return fell_behind ? Misdeed{MisdeedKind::Obscure, reply} : shortfall;
}

}  // namespace

int Misdeed::stake() const {
    switch (kind) {
        case MisdeedKind::AllowedMate:
        case MisdeedKind::MissedMate:
            return worth(King);
        case MisdeedKind::AllowedAttack:
        case MisdeedKind::AllowedQueen:
        case MisdeedKind::AllowedOutcome:
            return worth(Rook);
        case MisdeedKind::MissedOutcome:
            return worth(Pawn);
        case MisdeedKind::AllowedBlow:
            return is_counted ? gain_of(line) : piece_loss;
        case MisdeedKind::WrongCapture:
        case MisdeedKind::ExposedKing:
        case MisdeedKind::FellShort:
        case MisdeedKind::Obscure:
            return 0;
        default:
            return gain_of(line);
    }
}

bool Misdeed::leaves_man_hanging() const {
    return kind == MisdeedKind::LeftAttacked || kind == MisdeedKind::PutEnPrise ||
           kind == MisdeedKind::BadCapture || kind == MisdeedKind::TookCoverAway;
}

bool Misdeed::is_oversight() const {
    return kind == MisdeedKind::MissedCapture || kind == MisdeedKind::MissedBlow ||
           kind == MisdeedKind::MissedMate || kind == MisdeedKind::MissedOutcome;
}

bool Misdeed::is_concrete() const {
    return kind != MisdeedKind::LostLater && kind != MisdeedKind::FellShort &&
           kind != MisdeedKind::Obscure && kind != MisdeedKind::WrongCapture &&
           kind != MisdeedKind::ExposedKing;
}

Misdeed oversight_of(const Judgement& fault) {
    const Line best = fault.best_line();
    const Cause* cause = forcing_cause(fault, true);
    if (const int plies = mate_score - fault.best.score; plies <= plies_of_a_seen_mate) {
        return {MisdeedKind::MissedMate, best, {.motif = Motif::Mate, .length = plies}};
    }
    const Line won = cut_at_gain(best);
    // A man that the move took too, in another way, was not overlooked.
    const int instead = std::max(0, fault.played_line().gain_after(0));
    const bool is_enough = gain_of(won) - instead >= piece_loss;
    if (const BoardPiece man = simply_taken(best, false);
        is_enough && man && man.type != Pawn && fault.move().to() != man.square) {
        return {MisdeedKind::MissedCapture, won, {.target = man}};
    }
    if (cause != nullptr && traits_of(cause->tactic.motif).kind == MotifKind::Outcome) {
        return {MisdeedKind::MissedOutcome, best, cause->tactic};
    }
    if (cause != nullptr && is_enough && won.size() <= plies_of_a_sure_gain) {
        return {MisdeedKind::MissedBlow, won, as_known_to_all(cause->tactic)};
    }
    return {MisdeedKind::FellShort, best.first(1)};
}

Misdeed misdeed_of(std::span<const Judgement> moves) {
    constexpr std::size_t plies_of_aftermath = 9;
    const Judgement& fault = moves.front();
    const MaybeMisdeed harm =
        harm_of(fault, Line::answering(fault.position, fault.move(),
                                       moves_as_played(moves.subspan(1), plies_of_aftermath)));
    const Misdeed missed = oversight_of(fault);
    // What the other side then did says more than a chance that nobody saw.
    const bool is_beaten = harm && harm->was_punished && harm->stake() >= piece_loss &&
                           fault.played.score <= -piece_loss;
    if (harm && (is_beaten || harm->stake() >= missed.stake())) {
        return *harm;
    }
    return missed.is_concrete() ? missed : vague_misdeed(fault, missed);
}

Line harvest_of(std::span<const Judgement> moves) {
    constexpr std::size_t plies_of_a_harvest = 6;
    return cut_at_gain(Line(moves.front().position, moves_as_played(moves, plies_of_a_harvest)));
}

}  // namespace ferz
