#include "play/live_game.hpp"

#include <algorithm>
#include <utility>

#include "notation/taken_back.hpp"
#include "rules/move_generation.hpp"
#include "rules/outcome.hpp"

namespace ferz {
namespace {

using Kind = GameEvent::Kind;

/// Nobody's time runs while a board in its opening array waits for the first move.
bool awaits_first_move(const Position& position) {
    const Bitboard pawn_ranks = rank_squares(1) | rank_squares(6);
    return position.ply() == 0 && position.pieces(Pawn) == pawn_ranks;
}

bool clocks_have_run(const GameRecord& game) {
    const auto has_run = [&](Color side) {
        return game.time_left[side] != game.players[side].time->base;
    };
    return game.is_timed() &&
           (game.tree.line_end() != GameTree::root || std::ranges::any_of(colors, has_run));
}

Color mover_of(const GameTree& tree, NodeId node) {
    return ~tree.position(node).side_to_move();
}

}  // namespace

LiveGame::LiveGame(GameRecord record, GameMode mode)
    : record_(std::move(record)),
      mode_(mode),
      tip_(record_.tree.line_end()),
      cursor_(tip_),
      clock_(record_.time_left),
      paused_(is_on() && clocks_have_run(record_)) {
    begin_turn_on_clock();
}

GameEvents LiveGame::apply(const Command& command, Instant now) {
    now_ = now;
    has_remembered_ = false;
    // A game can be over from the start, and a flag that has fallen outranks a late move.
    if (is_on()) {
        if (const auto game_end = game_end_on_board(position(), tree().keys_before(tip_))) {
            finish(*game_end);
        }
    }
    watch_clock();
    std::visit([this](const auto& specific) { handle(specific); }, command);
    if (is_on()) {
        // Undoing must never take back a move that was really played.
        history_.clear();
        is_main_line_open_ = false;
    }
    clock_.run(clock_should_run() ? std::optional(position().side_to_move()) : std::nullopt, now);
    for (const Color side : colors) {
        record_.time_left[side] = clock_.time_left(side, now);
    }
    return std::exchange(events_, {});
}

bool LiveGame::is_computers_turn() const {
    return is_on() && record_.players[position().side_to_move()].is_computer();
}

bool LiveGame::is_low_on_time(Color side, Instant now) const {
    const std::optional<TimeControl>& control = record_.players[side].time;
    return control && clock_.time_left(side, now) < low_time_limit(*control);
}

bool LiveGame::can_offer_draw() const {
    const bool began_under_way = tree().position(GameTree::root).ply() >= 2;
    return is_on() && (began_under_way || tree().parent(tip_) != GameTree::root);
}

Claims LiveGame::claims() const {
    return is_on() ? claims_in(position(), tree().keys_before(tip_)) : Claims{};
}

Color LiveGame::acting_side() const {
    const std::optional<Color> computer = record_.computer_side();
    return computer ? ~*computer : position().side_to_move();
}

void LiveGame::handle(const command::Play& play) {
    if (mode_ == GameMode::Play && (!is_on() || cursor_ != tip_)) {
        return;
    }
    if (is_computers_turn()) {
        premove_ = play.attempt;
        if (awaits_claim()) {
            handle(command::Answer{false});
        }
        handle(command::Resume{});
        return;
    }
    const auto move = try_move(tree(), cursor_, play.attempt);
    if (!move) {
        events_.push_back({Kind::Refused, cursor_, shown_position().side_to_move(), move.error()});
    } else if (mode_ == GameMode::Analysis) {
        cursor_ = branch(cursor_, *move);
        events_.push_back({Kind::Moved, cursor_, mover_of(tree(), cursor_)});
    } else {
        make_move(*move);
    }
}

void LiveGame::handle(const command::ComputerMove& reply) {
    if (!is_computers_turn() || paused_ || awaits_claim() || !is_legal(position(), reply.move)) {
        return;
    }
    make_move(reply.move);
    // A premove that has become unlawful is dropped in silence: it was only a guess. So is one that
    // would now be stalemate, which a player has to choose with the board in sight.
    if (const std::optional<MoveAttempt> premove = std::exchange(premove_, std::nullopt)) {
        const auto move = try_move(position(), *premove);
        if (move && status_of(position().after(*move)) != Status::Stalemate) {
            make_move(*move);
        }
    }
}

void LiveGame::handle(command::CancelPremove /*cancel*/) {
    premove_.reset();
}

void LiveGame::handle(command::TakeBack /*take_back*/) {
    const std::optional<NodeId> target = takeback_target();
    if (target && record_.computer_side()) {
        take_back_to(*target);
    } else if (target) {
        offer_ = {Offer::Kind::Takeback, mover_of(tree(), tip_)};
        tell(Kind::Offered, offer_->by);
    }
}

void LiveGame::handle(command::Withdraw withdraw) {
    if (is_on()) {
        note_taken_back(record_.tree, {tip_, withdraw.move});
        tell(Kind::Changed);
    }
}

void LiveGame::handle(command::OfferDraw offer) {
    if (!can_offer_draw() || awaits_claim()) {
        return;
    }
    if (offer_ && offer_->kind == Offer::Kind::Draw && offer_->by != offer.by) {
        finish({EndReason::Agreement});
        return;
    }
    offer_ = {Offer::Kind::Draw, offer.by};
    tell(Kind::Offered, offer.by);
}

void LiveGame::handle(command::Answer answer) {
    const std::optional<Offer> offer = std::exchange(offer_, std::nullopt);
    if (!offer) {
        return;
    }
    const bool draw = offer->kind == Offer::Kind::Draw;
    if (offer->kind == Offer::Kind::Claim) {
        answer.accept ? handle(command::ClaimDraw{}) : tell(Kind::Changed);
    } else if (!answer.accept) {
        tell(draw ? Kind::DrawDeclined : Kind::TakebackDeclined, ~offer->by);
    } else if (draw) {
        finish({EndReason::Agreement});
    } else if (const std::optional<NodeId> target = takeback_target()) {
        take_back_to(*target);
    }
}

void LiveGame::handle(command::ClaimDraw /*claim*/) {
    if (const Claims open = claims(); open.any()) {
        finish(
            {open.threefold_repetition ? EndReason::ThreefoldRepetition : EndReason::FiftyMoves});
    }
}

void LiveGame::handle(command::Resign resign) {
    if (is_on()) {
        finish(game_end_by_resignation(position(), resign.side));
    }
}

void LiveGame::handle(command::Pause /*pause*/) {
    if (is_on() && !paused_) {
        paused_ = true;
        interrupt_turn();
        tell(Kind::Changed);
    }
}

void LiveGame::handle(command::Resume /*resume*/) {
    if (std::exchange(paused_, false)) {
        tell(Kind::Changed);
    }
}

void LiveGame::handle(command::Tick /*tick*/) {}

void LiveGame::handle(command::Browse browse) {
    if (browse.node != cursor_) {
        cursor_ = browse.node;
        premove_.reset();
        events_.push_back({Kind::Browsed, cursor_});
    }
}

void LiveGame::handle(command::Flip /*flip*/) {
    record_.bottom = ~record_.bottom;
    tell(Kind::Changed);
}

void LiveGame::handle(command::SetMode set) {
    if (set.mode == mode_) {
        return;
    }
    // Looking at variations in the middle of a game is help.
    record_.assisted = record_.assisted || !record_.game_end;
    mode_ = set.mode;
    paused_ = false;
    offer_.reset();
    interrupt_turn();
    if (mode_ == GameMode::Play) {
        handle(command::Browse{tip_});
    }
    tell(Kind::Changed);
}

void LiveGame::handle(const command::Reseat& reseat) {
    const std::optional<Color> side = record_.computer_side();
    if (!is_on() || !side) {
        return;
    }
    Player& computer = record_.players[*side];
    const bool is_other_engine = computer.name != reseat.guest;
    const bool is_other_player = is_other_engine || computer.character != reseat.character;
    if (!is_other_player && computer.rating == reseat.rating) {
        return;
    }
    const bool has_moved = tip_ != GameTree::root && (mover_of(tree(), tip_) == *side ||
                                                      tree().parent(tip_) != GameTree::root);
    if (is_other_engine && has_moved) {
        computer.predecessors.push_back(computer.name);
    }
    if (is_other_player && has_moved) {
        std::string& comment = record_.tree.annotation(tip_).comment;
        comment += (comment.empty() ? "" : " ") + reseat.note;
    }
    if (is_other_player) {
        interrupt_turn();
    }
    computer.name = reseat.guest;
    computer.seat = reseat.guest.empty() ? Seat::Ferz : Seat::Guest;
    computer.rating = reseat.rating;
    computer.character = reseat.character;
    record_.assisted = record_.assisted || has_moved;
    tell(Kind::Changed);
}

void LiveGame::handle(command::MarkAssisted /*mark*/) {
    if (!record_.game_end && !std::exchange(record_.assisted, true)) {
        tell(Kind::Changed);
    }
}

void LiveGame::handle(const command::ReplaceNotes& notes) {
    const std::vector<NodeId> main_line = tree().path_to(tip_);
    const auto is_same_move = [&](NodeId node) {
        return notes.tree.move(node) == tree().move(node);
    };
    if (notes.tree.path_to(notes.tree.line_end()) != main_line ||
        !std::ranges::all_of(main_line, is_same_move)) {
        return;
    }
    // The variation on show may be one of those that go.
    handle(command::Browse{fork_of_cursor()});
    history_.remember(edit_state());
    record_.tree = notes.tree;
    tell(Kind::Changed);
}

NodeId LiveGame::fork_of_cursor() const {
    NodeId fork = GameTree::root;
    for (const NodeId step : tree().path_to(cursor_)) {
        if (step != tree().children(fork).front()) {
            break;
        }
        fork = step;
    }
    return fork;
}

void LiveGame::make_move(Move move) {
    const Color mover = position().side_to_move();
    const bool earns_increment = !awaits_first_move(position());
    const bool following = cursor_ == tip_;
    tip_ = record_.tree.add(tip_, move);
    cursor_ = following ? tip_ : cursor_;
    paused_ = false;
    ++turn_id_;
    begin_turn_on_clock();
    if (const std::optional<TimeControl>& control = record_.players[mover].time) {
        clock_.set(mover,
                   clock_.time_left(mover, now_) + control->increment * int{earns_increment});
        record_.tree.annotation(tip_).clock = clock_.time_left(mover, now_);
    }
    // A draw offer outlives the move of the side that made it; any other move is an answer.
    if (offer_ && (offer_->kind != Offer::Kind::Draw || offer_->by != mover)) {
        offer_.reset();
    }
    tell(Kind::Moved, mover);
    if (const auto game_end = game_end_on_board(position(), tree().keys_before(tip_))) {
        finish(*game_end);
    } else {
        ask_about_claim(mover);
    }
}

/// A draw may be claimed with the move that brings it about (FIDE 9.2.1.1, 9.3.1), and the
/// computer's reply would take that chance away. Fifty moves stay claimable, so are asked once.
void LiveGame::ask_about_claim(Color mover) {
    constexpr int fifty_moves_in_plies = 100;
    if (is_computers_turn() &&
        (claims().threefold_repetition || position().halfmove_clock() == fifty_moves_in_plies)) {
        offer_ = {Offer::Kind::Claim, mover};
        tell(Kind::Offered, mover);
    }
}

std::optional<NodeId> LiveGame::takeback_target() const {
    for (NodeId node = tip_; is_on() && node != GameTree::root; node = tree().parent(node)) {
        if (!record_.players[mover_of(tree(), node)].is_computer()) {
            return tree().parent(node);
        }
    }
    return std::nullopt;
}

void LiveGame::take_back_to(NodeId node) {
    note_taken_back(record_.tree, {node, tree().move(tree().step(node, 1))});
    while (!tree().children(node).empty()) {
        record_.tree.remove(tree().children(node).back());
    }
    tip_ = cursor_ = node;
    record_.assisted = true;
    offer_.reset();
    interrupt_turn();
    // Each clock goes back to what it showed after that side's last move that still stands.
    begin_turn_on_clock();
    for (const Color side : colors) {
        clock_.set(side, record_.players[side].time.value_or(TimeControl{}).at_start());
    }
    for (const NodeId step : tree().path_to(node)) {
        if (const std::optional<Millis>& shown = tree().annotation(step).clock) {
            clock_.set(mover_of(tree(), step), *shown);
        }
    }
    tell(Kind::TakenBack);
}

void LiveGame::finish(GameEnd game_end) {
    record_.game_end = game_end;
    clock_.run(std::nullopt, now_);
    paused_ = false;
    offer_.reset();
    interrupt_turn();
    tell(Kind::Ended);
}

void LiveGame::interrupt_turn() {
    premove_.reset();
    ++turn_id_;
}

void LiveGame::begin_turn_on_clock() {
    const Player& player = record_.players[position().side_to_move()];
    clock_.begin_turn(player.time.value_or(TimeControl{}).delay, now_);
}

void LiveGame::watch_clock() {
    const std::optional<Color> side = clock_.running();
    if (!side) {
        return;
    }
    if (clock_.time_left(*side, now_) == Millis{0}) {
        finish(game_end_by_flag_fall(position(), *side));
    } else if (!record_.players[*side].is_computer() && is_low_on_time(*side, now_) &&
               !std::exchange(warned_of_time_[*side], true)) {
        tell(Kind::LowTime, *side);
    }
}

bool LiveGame::clock_should_run() const {
    // Nobody loses on time for thinking about a friend's request.
    const bool asks_a_friend = offer_ && !record_.computer_side();
    return is_on() && record_.is_timed() && !paused_ && !awaits_claim() && !asks_a_friend &&
           !awaits_first_move(position());
}

void LiveGame::tell(GameEvent::Kind kind, Color side) {
    events_.push_back({kind, tip_, side});
}

}  // namespace ferz
