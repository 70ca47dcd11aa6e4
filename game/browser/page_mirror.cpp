#include "browser/page_mirror.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/board_speech.hpp"
#include "board/targets.hpp"
#include "notation/letters.hpp"
#include "text/piece_names.hpp"

namespace ferz {
namespace {

/// A picture that never settles, as with a progress bar, is described this often.
constexpr Millis longest_silence{400};

std::string css_colour(Rgba colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour & 0xFFU, colour >> 8U & 0xFFU,
                       colour >> 16U & 0xFFU);
}

PageValue page_value(const ControlValue& value) {
    return std::visit(
        []<typename Value>(const Value& held) -> PageValue {
            if constexpr (std::is_same_v<Value, std::monostate>) {
                return nullptr;
            } else {
                return held;
            }
        },
        value);
}

}  // namespace

PageMirror::PageMirror(Shell& shell) : shell_(shell) {
    shell_.widgets().start_recording();
}

void PageMirror::update(Instant now, bool is_pressing) {
    const std::vector<Control>& controls = shell_.widgets().controls();
    const auto field = std::ranges::find_if(controls, &Control::has_caret);
    const auto with_caret = field == controls.end()
                                ? std::nullopt
                                : std::optional<std::size_t>(field - controls.begin());
    const bool has_caret_moved = std::exchange(field_with_caret_, with_caret) != with_caret;
    const bool is_due = !is_pressing && (shell_.is_still() || now >= told_at_ + longest_silence);
    if (!is_due && !has_caret_moved) {
        return;
    }
    told_at_ = now;
    if (PageValue shown = screen(); shown != told_) {
        told_ = std::move(shown);
        tell_page("describe", told_);
    }
    if (has_caret_moved) {
        tell_page("typing",
                  {{"active", with_caret.has_value()}, {"index", with_caret.value_or(0)}});
    }
}

PageValue PageMirror::screen() const {
    Application& app = shell_.app();
    const Language& language = app.preferences.language();
    const BoardScene& scene = shell_.board().scene();
    const bool has_board = shell_.layout().has_board();
    PageValue controls = PageValue::array();
    for (const Control& control : shell_.widgets().controls()) {
        controls.push_back(described(control));
    }
    const LiveGame& game = app.game.live();
    return {{"language", language_code(language.id())},
            {"background", css_colour(shell_.widgets().palette().background)},
            {"canGoBack", !app.navigator.shows(Tab::Play)},
            {"isPlaying", game.tip() != GameTree::root && !game.record().game_end},
            {"announcement", has_board && scene.last_move ? read_last_move(language, scene) : ""},
            {"board", has_board ? board() : PageValue()},
            {"controls", std::move(controls)}};
}

PageValue PageMirror::board() const {
    const Language& language = shell_.app().preferences.language();
    const BoardControl& board = shell_.board();
    const Square selected = board.hand().selected();
    const Bitboard targets = selected == NoSquare ? 0 : targets_of(board.scene(), selected);
    PageValue squares = PageValue::array();
    for (int index = 0; index < 64; ++index) {
        const Square square = board.geometry().as_seen(make_square(index % 8, 7 - index / 8));
        const std::string name = square_name(square);
        const std::string held = read_occupant(language, board.scene(), square);
        squares.push_back({{"name", name},
                           {"label", fmt::format("{}, {}", name, held)},
                           {"selected", square == selected},
                           {"target", (targets & bit(square)) != 0}});
    }
    PageValue promotion = PageValue::array();
    for (const auto& [square, type] : board.hand().promotion_choices()) {
        promotion.push_back(
            {{"name", square_name(square)}, {"label", piece_name(language, type).text()}});
    }
    return {{"label", language.tr_in("spoken", "Board")},
            {"rect", place(shell_.layout().board)},
            {"squares", std::move(squares)},
            {"promotion", std::move(promotion)}};
}

PageValue PageMirror::described(const Control& control) const {
    PageValue fields{{"role", role_name(control.role)}, {"label", control.label},
                     {"detail", control.detail},        {"value", page_value(control.value)},
                     {"enabled", control.enabled},      {"rect", place(control.rect)},
                     {"view", place(control.view)}};
    if (const std::optional<SliderRange>& range = control.range) {
        fields["range"] = {{"low", range->low}, {"high", range->high}, {"step", range->step}};
    }
    return fields;
}

PageValue PageMirror::place(Rect rect) const {
    const auto in_page = [ratio = shell_.window().desktop_scale()](double pixels) {
        return std::round(pixels / ratio * 10) / 10;
    };
    return {in_page(rect.x), in_page(rect.y), in_page(rect.width), in_page(rect.height)};
}

}  // namespace ferz
