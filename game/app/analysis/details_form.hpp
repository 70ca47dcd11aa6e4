#pragma once

#include <string>

#include "app/play/current_game.hpp"

namespace ferz {

/// The form for a game's players, event, date and result. It changes nothing until it is saved.
class DetailsForm : public Screen {
public:
    enum class Result { WhiteWon, Drawn, BlackWon, Unfinished };

    DetailsForm(const Services& services, CurrentGame& game) : services_(services), game_(game) {}

    void open();
    /// Goes back, unless the date cannot be read.
    void save();

    /// The page edits these.
    edit::SetDetails details;
    Result result = Result::Unfinished;

    bool is_named_by_hand(Color side) const {
        return !game_.live().record().players[side].is_computer();
    }
    /// What was wrong with the date at the last attempt to save; otherwise empty.
    const std::string& complaint() const { return complaint_; }
    bool on_key(std::string_view key) override;

private:
    const Services& services_;
    CurrentGame& game_;
    std::string complaint_;
};

}  // namespace ferz
