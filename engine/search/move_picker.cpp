#include "search/move_picker.hpp"

#include "rules/exchange.hpp"
#include "rules/move_generation.hpp"

namespace ferz {

MovePicker::MovePicker(const Frame* frame, const MoveHistory& history, Move hash_move)
    : frame_(frame), history_(history), hash_move_(hash_move) {}

Move MovePicker::next() {
    switch (stage_) {
        case Stage::HashMove:
            stage_ = Stage::GenerateNoisy;
            if (hash_move_ && is_legal(frame_->position, hash_move_)) {
                return hash_move_;
            }
            [[fallthrough]];
        case Stage::GenerateNoisy:
            load_noisy();
            stage_ = Stage::WinningCaptures;
            [[fallthrough]];
        case Stage::WinningCaptures:
            if (const Move move = next_winning_capture()) {
                return move;
            }
            [[fallthrough]];
        case Stage::Killer:
            stage_ = Stage::GenerateQuiets;
            if (!skips_quiets_ && killer_is_playable()) {
                killer_ = frame_->killer;
                return killer_;
            }
            [[fallthrough]];
        case Stage::GenerateQuiets:
            if (!skips_quiets_) {
                load_quiets();
            }
            stage_ = Stage::Quiets;
            [[fallthrough]];
        case Stage::Quiets:
            if (!skips_quiets_ && left_ > 0) {
                return take_best();
            }
            stage_ = Stage::LosingCaptures;
            [[fallthrough]];
        case Stage::LosingCaptures:
            break;
    }
    return next_losing_ < losing_captures_.size() ? losing_captures_[next_losing_++] : Move{};
}

void MovePicker::load_noisy() {
    const Position& position = frame_->position;
    for (const Move move : noisy_moves(position)) {
        const int gain =
            exchange_values[position.captured_by(move)] + exchange_values[move.promotion()];
        add(move, tuning::capture_value_weight * gain + history_.noisy_score(position, move));
    }
}

void MovePicker::load_quiets() {
    for (const Move move : quiet_moves(frame_->position)) {
        const bool sound_check =
            frame_->checks_directly(move) && exchange_at_least(frame_->position, move, 0);
        const Bitboard perils = frame_->perils[type_of(frame_->position.piece_on(move.from()))];
        const int escapes = int{contains(perils, move.from())} - int{contains(perils, move.to())};
        add(move, history_.quiet_score(frame_, move) + (sound_check ? tuning::check_bonus : 0) +
                      escapes * tuning::escape_bonus);
    }
}

void MovePicker::add(Move move, int score) {
    if (move != hash_move_ && move != killer_) {
        ranks_[left_++] = score * 256 + static_cast<int>(moves_.size());
        moves_.push_back(move);
    }
}

Move MovePicker::take_best() {
    int best = ranks_[--left_];
    // Swapping in passing leaves the rest in place without a second loop or a branch.
    for (int index = 0; index < left_; ++index) {
        const int rank = ranks_[index];
        ranks_[index] = std::min(rank, best);
        best = std::max(rank, best);
    }
    return moves_[best & 255];
}

Move MovePicker::next_winning_capture() {
    while (left_ > 0) {
        const Move move = take_best();
        const int allowance =
            history_.noisy_score(frame_->position, move) / tuning::capture_history_exchange_divisor;
        if (exchange_at_least(frame_->position, move, std::min(0, -allowance))) {
            return move;
        }
        losing_captures_.push_back(move);
    }
    return {};
}

bool MovePicker::killer_is_playable() const {
    const Move killer = frame_->killer;
    return killer && killer != hash_move_ && !is_noisy(frame_->position, killer) &&
           is_legal(frame_->position, killer);
}

}  // namespace ferz
