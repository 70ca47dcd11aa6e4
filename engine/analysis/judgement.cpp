#include "analysis/judgement.hpp"

#include <algorithm>

#include "analysis/examination.hpp"
#include "analysis/verdicts.hpp"

namespace ferz {
namespace {

constexpr int club_rating = 1400;

}  // namespace

Theme Cause::theme() const {
    const bool is_oversight =
        is_plain_capture(tactic.motif) && slip != Slip::None && slip != Slip::BadCapture;
    return is_oversight ? Theme::HangingPiece : theme_of(tactic.motif);
}

std::string cause_name(const Cause& cause) {
    const Motif motif = cause.tactic.motif;
    switch (motif) {
        case Motif::HangingPiece:
            return cause.missed ? "misses-free-piece" : "hangs-piece";
        case Motif::HangingPawn:
            return cause.missed ? "misses-free-pawn" : "hangs-pawn";
        case Motif::CheaperAttacker:
        case Motif::Exchange:
        case Motif::SafeCapture:
            return cause.missed ? "misses-winning-exchange" : "losing-exchange";
        case Motif::Material:
            return cause.missed ? "misses-material" : "loses-material";
        case Motif::Stalemate:
            return "stalemate";
        default:
            return std::string(is_flaw(motif) ? "" : (cause.missed ? "misses-" : "allows-"))
                .append(motif_name(motif));
    }
}

std::string_view praise_name(const Praise& praise) {
    switch (praise.merit) {
        case Merit::Sacrifice:
            return "sacrifice";
        case Merit::OnlyMove:
            return "only-move";
        case Merit::Punishes:
            return "punishes-mistake";
        case Merit::ParriesThreat:
            return "parries-threat";
        default:
            return motif_name(praise.tactic.motif);
    }
}

bool Judgement::is_good_enough() const {
    // Two searches of equally good moves differ by about this much.
    constexpr double equal_loss = 3;
    return !is_fault() && (loss < equal_loss || is_sound_book_move(position, move()));
}

Line Judgement::reply_line() const {
    return Line::answering(position, move(), std::span(played.moves).subspan(1));
}

const Cause* Judgement::first_cause(bool missed) const {
    const auto found = std::ranges::find(causes, missed, &Cause::missed);
    return found != causes.end() ? &*found : nullptr;
}

Tactic Judgement::reply_point() const {
    const auto found = std::ranges::find_if(
        causes, [](const Cause& cause) { return !cause.missed && !is_flaw(cause.tactic.motif); });
    return found != causes.end() ? found->tactic : Tactic{};
}

Line Judgement::shown_reply() const {
    const Line reply = reply_line();
    const Motif main = causes.empty() ? Motif::Material : causes.front().tactic.motif;
    if (main == Motif::TradeEndsAttack || main == Motif::WorseEnding) {
        int plies = 1;
        while (plies < reply.size() && reply.before(plies).pieces(Queen) != 0) {
            ++plies;
        }
        return reply.first(plies);
    }
    return shown_part(reply, reply_point(), rating);
}

Line Judgement::shown_better() const {
    constexpr int sale_plies = 3;
    const Line shown = shown_part(best_line(), better_point, rating);
    const bool sells_piece =
        std::ranges::find(causes, Slip::NothingInReturn, &Cause::slip) != causes.end();
    return sells_piece && shown.size() < sale_plies ? best_line().first(sale_plies) : shown;
}

Line Judgement::shown_praised() const {
    // A sacrifice may have no pattern, and takes a few moves to make sense.
    constexpr int sacrifice_plies = 5;
    const Merit merit = praise ? praise->merit : Merit::OnlyMove;
    Tactic point = praise && merit != Merit::ParriesThreat ? praise->tactic : Tactic{};
    if (merit != Merit::Sacrifice && point.length == 0 && !purposes.empty()) {
        point = purposes.front();
    }
    if (merit == Merit::Sacrifice && point.length == 0) {
        point = {.motif = Motif::Activation, .length = sacrifice_plies};
    }
    return shown_part(played_line(), point, rating);
}

std::vector<std::vector<Move>> Judgement::lines() const {
    std::vector<std::vector<Move>> all;
    const auto add = [&](std::vector<Move> start, std::span<const Move> rest) {
        start.insert(start.end(), rest.begin(), rest.end());
        all.push_back(std::move(start));
    };
    if (is_fault()) {
        add({move()}, shown_reply().moves());
        add({}, shown_better().moves());
    } else {
        // Checks may be told beside a purpose that is over sooner.
        int plies = shown_praised().size();
        for (const Tactic& purpose : purposes) {
            if (purpose.motif == Motif::KingHunt || purpose.motif == Motif::DrivesKing) {
                plies = std::max(plies, purpose.length);
            }
        }
        add({}, played_line().first(plies).moves());
    }
    for (const std::optional<Temptation>* tempting : {&temptation, &better_temptation}) {
        if (*tempting) {
            add({}, (*tempting)->moves);
        }
    }
    return all;
}

Line shown_part(const Line& line, const Tactic& tactic, int rating) {
    if (tactic.length > 0 && wins_material(tactic.motif)) {
        constexpr int longest_aftermath = 4;
        if (const int plies = line.plies_to_win(tactic.length, tactic.length + longest_aftermath)) {
            // A pawn that falls with check is often only the first thing to fall.
            const bool goes_on =
                line.gain_before(plies) < piece_loss && line.after(plies - 1).in_check() &&
                !line.recaptures(plies + 2) &&
                std::min(line.gain_before(plies + 2), line.gain_after(plies + 1)) >=
                    line.gain_before(plies) + piece_loss;
            return line.first(plies + (goes_on ? 2 : 0));
        }
    }
    const bool is_open_ended = tactic.length == 0 || is_positional(tactic.motif);
    int plies = std::max(tactic.length, is_open_ended && rating >= club_rating ? 3 : 1);
    // A line that stops in the middle of an exchange would mislead.
    while (line.recaptures(plies)) {
        ++plies;
    }
    return line.first(plies);
}

Judgement judge_move(Analyst& analyst, const Decision& decision, Move move) {
    return examine(analyst, decision, move);
}

Judgement judge_against(Analyst& analyst, const Decision& decision, Move move, Move solution) {
    return examine_against(analyst, decision, move, solution);
}

Judgement compare_lines(const Position& position, SearchLine played, SearchLine best) {
    return weigh_lines(Decision(PositionInGame{position}), std::move(played), std::move(best));
}

}  // namespace ferz
