#include "app/analysis/details_form.hpp"

#include <array>

#include "play/typed_date.hpp"

namespace ferz {
namespace {

/// By DetailsForm::Result.
const std::array<std::optional<GameEnd>, 4> stated_ends{
    GameEnd{EndReason::Unstated, White}, GameEnd{EndReason::Unstated},
    GameEnd{EndReason::Unstated, Black}, std::nullopt};

DetailsForm::Result result_for(const std::optional<GameEnd>& game_end) {
    using enum DetailsForm::Result;
    if (!game_end || !game_end->winner) {
        return game_end ? Drawn : Unfinished;
    }
    return game_end->winner == White ? WhiteWon : BlackWon;
}

}  // namespace

void DetailsForm::open() {
    game_.send(command::SetMode{GameMode::Analysis});
    details = details_of(game_.live().record());
    result = result_for(details.game_end);
    complaint_.clear();
    services_.navigator.show(Tab::Play, *this);
}

void DetailsForm::save() {
    const Language& language = services_.language();
    // A strange date that came with the game must not stand in the way of another change.
    const bool is_untouched = details.date == details_of(game_.live().record()).date;
    const tl::expected<std::string, DateFault> date =
        is_untouched ? details.date : pgn_date(details.date);
    if (!date) {
        complaint_ =
            date.error() == DateFault::Ambiguous
                ? language.tr(
                      "Either number could be the month. Write the year first, like 2026-03-01.")
                : language.tr("This is no date. Write it like 2026-03-01, or only the year.");
        return;
    }
    details.date = *date;
    details.game_end = stated_ends.at(static_cast<std::size_t>(result));
    game_.send(command::SetMode{GameMode::Analysis});
    game_.send(command::Amend{details});
    services_.navigator.back();
}

bool DetailsForm::on_key(std::string_view key) {
    if (key == "Enter") {
        save();
    }
    return key == "Enter";
}

}  // namespace ferz
