#include <algorithm>
#include <cstdlib>

#include "opponent/features.hpp"
#include "rules/board_geometry.hpp"
#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {
namespace {

using namespace geometry;

/// 0 for less than before, 1 for the same, 2 for more.
int trend(int before, int after) {
    return 1 + int{after > before} - int{after < before};
}

}  // namespace

/// Compares the board before and after one move.
class MoveDescriber {
public:
    MoveDescriber(const Situation& situation, std::size_t index, std::vector<FeatureId>& features)
        : situation_(situation),
          features_(features),
          move_(situation.moves_[index]),
          outcome_(situation.outcomes_[index]),
          before_(situation.game_.position()),
          after_(before_.after(move_)),
          was_(situation.survey_),
          now_(after_),
          us_(before_.side_to_move()),
          from_(move_.from()),
          to_(move_.destination()),
          piece_(type_of(before_.piece_on(from_))),
          old_reach_(attacks(before_.piece_on(from_), from_, before_.occupied())),
          new_reach_(attacks(after_.piece_on(to_), to_, after_.occupied())),
          exchange_(move_.is_castling() ? 0 : exchange_value(before_, move_)) {}

    void describe() {
        describe_route();
        describe_result();
        describe_material();
        describe_contacts();
        describe_lines();
        describe_threats();
        describe_answer();
        describe_follow_up();
        describe_kings();
        describe_freedom();
        describe_pawns();
    }

private:
    void add(FeatureId feature) { features_.push_back(feature); }
    PieceType type_on(Square square) const { return type_of(after_.piece_on(square)); }
    int ranks_gained(Square start, Square end) const {
        return relative_rank(us_, end) - relative_rank(us_, start) + 7;
    }
    static int files_apart(Square a, Square b) { return std::abs(file_of(a) - file_of(b)); }

    void describe_route() {
        add(move_feature::origin(piece_, relative_square(us_, from_)));
        add(move_feature::target(piece_, relative_square(us_, to_)));
        add(move_feature::stride(piece_, files_apart(from_, to_), ranks_gained(from_, to_)));
        if (move_.kind() != MoveKind::Normal) {
            add(move_feature::special(move_.kind(), move_.promotion()));
        }
    }

    void describe_result() {
        const int replies = count_legal_moves(after_);
        if (replies == 0) {
            add(move_feature::ends_game(after_.in_check()));
        } else if (after_.in_check()) {
            const int kind = after_.checkers() != bit(to_) ? 2 : int{exchange_ >= 0};
            add(move_feature::check(piece_, kind, replies - 1));
        }
        const KeyHistory earlier = situation_.game_.earlier();
        const auto times_before = std::count(earlier.begin(), earlier.end(), after_.key());
        if (times_before > 0) {
            add(move_feature::repeats(times_before - 1, trend(0, situation_.lead_)));
        }
    }

    void describe_material() {
        const bool captures = before_.is_capture(move_);
        if (captures) {
            add(move_feature::capture(piece_, before_.captured_by(move_),
                                      contains(now_.reach[~us_].all, to_)));
        }
        if (captures || exchange_ != 0) {
            add(move_feature::exchange(piece_, swing_step(exchange_)));
        }
        add(move_feature::outcome(swing_step(outcome_), captures));
        add(move_feature::shortfall(gain_step(situation_.best_outcome_ - outcome_),
                                    gain_step(situation_.best_outcome_)));
        add(move_feature::origin_contest(piece_, was_.reach[~us_].cheapest_on(from_),
                                         contains(was_.reach[us_].all, from_),
                                         contains(was_.prospects[~us_].prey, from_)));
        add(move_feature::target_contest(piece_, now_.reach[~us_].cheapest_on(to_),
                                         now_.reach[us_].cheapest_on(to_)));
        if (contains(now_.reach[~us_].all, to_)) {
            add(move_feature::target_crowd(count(after_.attackers(~us_, to_)),
                                           count(after_.attackers(us_, to_)), captures));
        }
    }

    void describe_contacts() {
        const Bitboard gained = new_reach_ & ~old_reach_;
        const Bitboard lost = old_reach_ & ~new_reach_ & ~bit(to_);
        const Bitboard friends = after_.pieces(us_) & ~after_.pieces(King);
        for (const Square square : Squares(gained & after_.pieces(~us_))) {
            add(move_feature::attacks_enemy(
                piece_, type_on(square), contains(now_.reach[~us_].all, square), exchange_ >= 0));
        }
        for (const Square square : Squares(gained & friends)) {
            const int need = int{contains(was_.reach[~us_].all, square)} +
                             int{contains(was_.prospects[~us_].prey, square)};
            add(move_feature::guards_friend(piece_, type_on(square), need));
        }
        for (const Square square : Squares(lost & after_.pieces(~us_))) {
            add(move_feature::stops_attacking(piece_, type_on(square)));
        }
        for (const Square square :
             Squares(lost & friends & (now_.reach[~us_].all | ~now_.reach[us_].all))) {
            add(move_feature::stops_guarding(type_on(square),
                                             contains(now_.reach[~us_].all, square),
                                             contains(now_.reach[us_].all, square)));
        }
    }

    /// Pins, skewers and batteries that the move sets up, and pins that it steps out of.
    void describe_lines() {
        if (piece_ >= Bishop && piece_ <= Queen) {
            const Bitboard screens = new_reach_ & after_.occupied();
            const Bitboard behind =
                attacks(after_.piece_on(to_), to_, after_.occupied() ^ screens) & ~new_reach_;
            for (const Square square : Squares(behind & after_.pieces(~us_))) {
                const Square screen = first_square(between(to_, square) & screens);
                add(move_feature::lines_up(piece_ - Bishop, type_on(screen), type_on(square),
                                           contains(after_.pieces(us_), screen)));
            }
        }
        const Bitboard sliders =
            before_.pieces(~us_) &
            ((bishop_attacks(from_, before_.occupied()) & before_.diagonal_sliders()) |
             (rook_attacks(from_, before_.occupied()) & before_.straight_sliders()));
        for (const Square slider : Squares(sliders & ~bit(to_))) {
            const Bitboard exposed = attacks(after_.piece_on(slider), slider, after_.occupied()) &
                                     line_through(slider, from_) & after_.pieces(us_);
            for (const Square square :
                 Squares(exposed & ~was_.reach[~us_].by_type[type_on(slider)])) {
                add(move_feature::leaves_line(type_on(slider), type_on(square)));
            }
        }
    }

    void describe_threats() {
        const Prospects& own = now_.prospects[us_];
        const Prospects& own_before = was_.prospects[us_];
        const Prospects& enemy = now_.prospects[~us_];
        const Prospects& enemy_before = was_.prospects[~us_];
        if (own.gain > 0 || own_before.gain > 0) {
            add(move_feature::own_threat(gain_step(own.gain), gain_step(own_before.gain),
                                         several(own.prey)));
        }
        if (own.mate || own_before.mate || own.fork > 0 || own_before.fork > 0) {
            add(move_feature::own_tactics(own.mate, own_before.mate, own.fork, own_before.fork));
        }
        if (enemy.gain > 0 || enemy_before.gain > 0) {
            add(move_feature::enemy_threat(gain_step(enemy.gain), gain_step(enemy_before.gain),
                                           several(enemy.prey)));
        }
        if (const Move capture = enemy.best_capture) {
            const int victim =
                capture.to() == to_ ? 0 : 1 + int{contains(enemy_before.prey, capture.to())};
            add(move_feature::enemy_threat_shape(
                type_on(capture.from()), square_distance(capture.from(), capture.to()), victim));
        }
        if (enemy.mate || enemy_before.mate || enemy.fork > 0 || enemy_before.fork > 0) {
            add(move_feature::enemy_tactics(enemy.mate, enemy_before.mate, enemy.fork,
                                            enemy_before.fork));
        }
        if (enemy.safe_checks != enemy_before.safe_checks) {
            add(move_feature::enemy_checks(enemy.safe_checks, enemy_before.safe_checks));
        }
    }

    void describe_answer() {
        const PastMove last = situation_.game_.plies_ago(1);
        if (!last.move) {
            return;
        }
        const Square arrival = last.move.destination();
        add(move_feature::near_last_move(square_distance(from_, arrival),
                                         square_distance(to_, arrival)));
        const Bitboard its_reach = attacks(before_.piece_on(arrival), arrival, before_.occupied());
        const int answer = to_ == arrival                  ? 3
                           : contains(new_reach_, arrival) ? 2
                                                           : int{contains(its_reach, to_)};
        if (answer > 0 || contains(its_reach, from_)) {
            add(move_feature::answers_last_move(piece_, answer, contains(its_reach, from_),
                                                last.captured != NoPieceType));
        }
    }

    enum class FollowUp { Returns, SamePiece, UsesClearedSquare, JoinsAttack, Supports, None };

    FollowUp follow_up_to(Move previous) const {
        const Square arrival = previous.destination();
        if (from_ == arrival) {
            return to_ == previous.from() ? FollowUp::Returns : FollowUp::SamePiece;
        }
        if (contains(between(from_, to_) | bit(to_), previous.from())) {
            return FollowUp::UsesClearedSquare;
        }
        if (!contains(before_.pieces(us_), arrival)) {
            return FollowUp::None;
        }
        if (contains(attacks(before_.piece_on(arrival), arrival, before_.occupied()), to_)) {
            return FollowUp::JoinsAttack;
        }
        return contains(new_reach_, arrival) ? FollowUp::Supports : FollowUp::None;
    }

    void describe_follow_up() {
        if (const Move previous = situation_.game_.plies_ago(2).move) {
            add(move_feature::near_own_move(square_distance(from_, previous.destination()),
                                            square_distance(to_, previous.destination())));
            if (const FollowUp kind = follow_up_to(previous); kind != FollowUp::None) {
                add(move_feature::follows_up(piece_, kind, before_.is_capture(move_)));
            }
        }
        for (std::size_t turn = 0; turn < 3; ++turn) {
            const Move earlier = situation_.game_.plies_ago(4 + 2 * turn).move;
            if (earlier && earlier.destination() == from_) {
                add(move_feature::moved_earlier(piece_, turn, earlier.from() == to_));
                return;
            }
        }
    }

    static int pressure_on(Color side, const Position& position, const Survey& survey) {
        const Bitboard zone = king_attacks(position.king_square(side));
        return count(zone & survey.reach[~side].all) + count(zone & survey.reach[~side].twice);
    }

    void describe_kings() {
        const Square enemy_king = before_.king_square(~us_);
        const Square own_king = before_.king_square(us_);
        add(move_feature::beside_enemy_king(piece_, files_apart(to_, enemy_king),
                                            ranks_gained(to_, enemy_king)));
        add(move_feature::nears_enemy_king(
            piece_, trend(square_distance(from_, enemy_king), square_distance(to_, enemy_king)),
            situation_.phase_));
        add(move_feature::nears_own_king(
            piece_, square_distance(from_, own_king),
            trend(square_distance(from_, own_king), square_distance(to_, own_king))));
        for (const Color side : colors) {
            const int pressure = pressure_on(side, after_, now_);
            const int change = pressure - pressure_on(side, before_, was_);
            if (change != 0) {
                add(move_feature::king_pressure(side == us_, pressure, std::max(change + 2, 0)));
            }
        }
        const Bitboard steps = king_attacks(enemy_king) & ~after_.pieces(~us_);
        const int room = count(steps & ~now_.reach[us_].all);
        const int room_before = count(steps & ~was_.reach[us_].all);
        if (room != room_before) {
            add(move_feature::enemy_king_room(room, trend(room_before, room), situation_.phase_));
        }
    }

    void describe_freedom() {
        const Bitboard open = ~before_.pieces(us_) & ~was_.reach[~us_].by_type[Pawn];
        const int per_step = piece_ == Queen ? 4 : piece_ == Bishop || piece_ == Rook ? 3 : 2;
        if (piece_ != Pawn) {
            add(move_feature::piece_freedom(piece_, (count(old_reach_ & open) + 1) / per_step,
                                            (count(new_reach_ & open) + 1) / per_step));
        }
        for (const Color side : colors) {
            const int change = count(now_.reach[side].all) - count(was_.reach[side].all);
            if (change / 2 != 0) {
                add(move_feature::army_freedom(side == us_, std::max(change / 2 + 4, 0)));
            }
        }
    }

    int pawns_on_file(Square square) const {
        const Bitboard file = file_squares(file_of(square));
        return int{(file & before_.pieces(us_, Pawn)) != 0} +
               2 * int{(file & before_.pieces(~us_, Pawn)) != 0};
    }

    /// 2 if an enemy pawn can attack the square with one step, 1 if one ever can.
    int harassment_on(Square square) const {
        const Bitboard pawns = after_.pieces(~us_, Pawn);
        const Bitboard advanced = step_forward(~us_, pawns) & ~after_.occupied();
        return int{contains(attacks_of_pawns(~us_, advanced), square)} +
               int{(neighbouring_files(square) & ranks_ahead(us_, square) & pawns) != 0};
    }

    void describe_pawns() {
        add(move_feature::file_pawns(piece_, pawns_on_file(from_), pawns_on_file(to_)));
        if (const Bitboard ahead = step_forward(us_, bit(to_)) & after_.occupied()) {
            const Square square = first_square(ahead);
            add(move_feature::square_ahead(
                piece_, 2 * type_on(square) + int{contains(after_.pieces(us_), square)}));
        }
        add(move_feature::pawn_harassment(piece_, harassment_on(from_), harassment_on(to_)));
        if (piece_ == Pawn) {
            describe_pawn_move();
        } else if (situation_.phase_ > 0) {
            describe_pawn_hunt();
        }
    }

    void describe_pawn_move() {
        const int rank = relative_rank(us_, to_);
        if (is_passed(after_, us_, to_)) {
            const Square goal = queening_square(us_, to_);
            const bool outruns_king =
                square_distance(after_.king_square(~us_), goal) - 1 > 7 - rank;
            add(move_feature::passed_pawn(rank, outruns_king, situation_.phase_));
        }
        const Bitboard neighbours = neighbouring_files(to_) & after_.pieces(us_, Pawn);
        add(move_feature::pawn_support(
            count(neighbours), count(neighbours & rank_squares(rank_of(to_))),
            several(file_squares(file_of(to_)) & after_.pieces(us_, Pawn))));
    }

    /// Whether the piece comes nearer to the passed pawns of either side, and to any enemy pawn.
    void describe_pawn_hunt() {
        std::array<Bitboard, 3> groups{0, 0, before_.pieces(~us_, Pawn)};
        for (const Square square : Squares(before_.pieces(Pawn))) {
            const Color side = color_of(before_.piece_on(square));
            if (is_passed(before_, side, square)) {
                groups[side == us_ ? 0 : 1] |= step_forward(side, bit(square));
            }
        }
        for (std::size_t group = 0; group < groups.size(); ++group) {
            if (groups[group] != 0) {
                const int distance = distance_to_nearest(to_, groups[group]);
                add(move_feature::nears_pawns(
                    piece_, group, distance,
                    trend(distance_to_nearest(from_, groups[group]), distance)));
            }
        }
    }

    const Situation& situation_;
    std::vector<FeatureId>& features_;
    Move move_;
    int outcome_;
    const Position& before_;
    Position after_;
    const Survey& was_;
    Survey now_;
    Color us_;
    Square from_;
    Square to_;
    PieceType piece_;
    Bitboard old_reach_;
    Bitboard new_reach_;
    int exchange_;
};

void Situation::describe_move(std::size_t index, std::vector<FeatureId>& features) const {
    MoveDescriber(*this, index, features).describe();
}

}  // namespace ferz
