// What the shell draws, and when.

#include "shell/shell.hpp"

#include <algorithm>
#include <functional>
#include <string_view>
#include <utility>

#include "ui/company/celebration_view.hpp"
#include "ui/panel.hpp"

namespace ferz {
namespace {

/// There is no vertical sync to wait for, and a fast mouse would ask for a thousand frames a
/// second.
constexpr Millis shortest_frame{8};
/// A hand that is moving asks for a frame within this time, so none is needed in between.
constexpr Millis next_step_of_drag{40};
constexpr int window_icon_size = 128;

Launch for_fonts(Launch launch, const FontFiles& fonts) {
    launch.has_figurines = fonts.has_figurines;
    return launch;
}

std::size_t fingerprint_of(const ImDrawData& frame) {
    std::size_t print = 0;
    for (int index = 0; index < frame.CmdListsCount; ++index) {
        const ImVector<ImDrawVert>& corners = frame.CmdLists[index]->VtxBuffer;
        const std::string_view bytes(
            static_cast<const char*>(static_cast<const void*>(corners.Data)),
            static_cast<std::size_t>(corners.size_in_bytes()));
        print = 31 * print + std::hash<std::string_view>{}(bytes);
    }
    return print;
}

}  // namespace

Shell::Shell(Window& window, const FontFiles& fonts, Executor& executor, Launch launch, Moment now,
             Storage& storage, Speaker speaker)
    : window_(window),
      storage_(storage),
      sprites_(fonts.bold),
      imgui_(fonts),
      devices_(executor, std::move(speaker)),
      application_(std::in_place, for_fonts(std::move(launch), fonts), devices_, executor, now,
                   storage),
      board_(app_.services),
      now_(now),
      last_frame_(now.steady) {
    if (!fonts.has_figurines) {
        app_.notices.post(
            {missing_font_text(app_.preferences.language(), symbol_font), Tone::Warning});
    }
    fit_window(app_.scene());
    window_.set_icon(sprites_.picture("icons/ferz.svg", window_icon_size));
}

void Shell::refresh(Moment now) {
    now_ = now;
    if (now.steady < last_paint_ + shortest_frame) {
        next_refresh_ = last_paint_ + shortest_frame;
        is_still_ = false;
        return;
    }
    const Settings settings_before = app_.preferences.settings();
    act_as_mouse(finger_.update(now.steady));
    if (devices_.wanted_picture) {
        run_frame();  // which finds the board a place, even on a page that has none
        const std::string png = png_of(layout_.board);
        std::exchange(devices_.wanted_picture, nullptr)(png);
    }
    const bool changed = show_frame();
    narrator_.narrate();
    const bool is_hurried = app_.pulse.next_update() == now.steady;
    const bool is_behind = is_hurried || imgui_.lacks_letters() || ui_.is_stale() ||
                           devices_.wanted_picture ||
                           settings_before != app_.preferences.settings();
    is_still_ = !changed && !is_behind;
    next_refresh_ = app_.pulse.next_update();
    if (!is_still_) {
        // ImGui learns sizes a frame late, so go on until the picture is still.
        const bool is_dragging = !is_behind && ImGui::IsAnyMouseDown();
        const Instant due = now.steady + (is_dragging ? next_step_of_drag : Millis{0});
        next_refresh_ = std::min(due, next_refresh_.value_or(due));
    }
    if (next_refresh_) {
        next_refresh_ = std::max(*next_refresh_, now.steady + shortest_frame);
    }
}

bool Shell::show_frame() {
    const ImDrawData& frame = run_fresh_frame(is_painting_);
    if (!is_painting_) {
        const std::size_t print = fingerprint_of(frame);
        return std::exchange(fingerprint_, print) != print;
    }
    const std::optional<SDL_Rect> changed = painter_.paint(frame, window_.screen());
    if (changed) {
        window_.present(painter_.canvas(), *changed);
        last_paint_ = now_.steady;
    }
    return changed.has_value();
}

std::string Shell::png_of(Rect area) {
    Painter painter;
    painter.paint(run_fresh_frame(true));
    const SDL_Rect pixels{static_cast<int>(area.x), static_cast<int>(area.y),
                          static_cast<int>(area.width), static_cast<int>(area.height)};
    return painter.canvas() != nullptr ? encode_png(*painter.canvas(), pixels) : "";
}

const ImDrawData& Shell::run_fresh_frame(bool is_painted) {
    const ImDrawData& frame = run_frame(is_painted);
    return ui_.is_stale() ? run_frame(is_painted) : frame;
}

const ImDrawData& Shell::run_frame(bool is_painted) {
    if (std::optional<Launch> next = app_.successor()) {
        switch_player(*next);
    }
    app_.preferences.hold_saving(ImGui::IsAnyMouseDown());
    app_.update(now_);
    if (const std::optional<Instant> due = finger_.next_update()) {
        app_.pulse.wake_at(std::max(*due, now_.steady));
    }
    BoardScene scene = app_.scene();
    fit_window(scene);
    show_scene(std::move(scene));
    ui_.set_pictures(is_painted);
    app_.act_on(board_.take_typed_premove());

    const WindowSize size = window_.size_in_pixels();
    const Rect whole{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGuiAdapter::begin_frame({whole.width, whole.height},
                              std::chrono::duration<float>(now_.steady - last_frame_).count());
    last_frame_ = now_.steady;
    ui_.frame(whole, board_.geometry(), [this] {
        board_.draw(ui_);
        draw_panel(ui_, app_, layout_);
        const Rect stage = layout_.has_board()
                               ? layout_.board
                               : square_around(layout_.panel.centre(), layout_.panel.width);
        draw_celebration(ui_, app_.celebration, stage, app_.preferences.settings().reduced_motion);
    });
    imgui_.show_composition();
    return ImGuiAdapter::end_frame();
}

void Shell::switch_player(const Launch& launch) {
    Executor& executor = app_.services.executor;
    devices_.wanted_clipboard = devices_.wanted_file = nullptr;
    application_.emplace(launch, devices_, executor, now_, storage_);
    board_.reset();
}

void Shell::fit_window(const BoardScene& scene) {
    const Settings& settings = app_.preferences.settings();
    const Language& language = app_.preferences.language();
    window_.set_title(language.tr("Ferz — chess"));
    if (std::exchange(is_full_screen_, settings.full_screen) != settings.full_screen) {
        window_.set_full_screen(settings.full_screen);
    }
    const WindowSize size = window_.size_in_pixels();
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    // The text size waits until its slider is let go, or the slider would move under the hand.
    const float scale =
        ImGui::IsAnyMouseDown()
            ? scale_
            : interface_scale(width, height, window_.desktop_scale(), settings.text_size);
    app_.is_compact = is_compact(width, height, scale);
    const Nameplate& plate = scene.plates[~scene.bottom];
    layout_ = lay_out(width, height, scale,
                      {.board = app_.shows_board() || devices_.wanted_picture != nullptr,
                       .names = !plate.name.empty() || scene.evaluation.has_value(),
                       .clocks = plate.clock.has_value(),
                       .wide_panel = app_.game.live().mode() == GameMode::Analysis});
    const bool needs_fonts = scale != scale_ || imgui_.lacks_letters();
    if (needs_fonts || (layout_.has_board() && layout_.board.width != sprites_board_)) {
        sprites_board_ = layout_.board.width;
        sprites_.clear();
        painter_.forget();
    }
    if (needs_fonts) {
        imgui_.load_fonts(scale);
    }
    scale_ = scale;
    ui_.restyle(palette_for(settings.appearance), scale, language, settings.piece_set);
    ui_.fit(layout_, window_.desktop_scale());
}

void Shell::show_scene(BoardScene scene) {
    if (std::exchange(board_tenancy_, app_.board_tenancy()) != app_.board_tenancy()) {
        board_.reset();
    }
    board_.show(std::move(scene), layout_);
}

std::string missing_font_text(const Language& language, const FontName& font) {
    return language.format("The font {} is missing. Install the package {}.", font.family,
                           font.package);
}

Moment this_moment() {
    return {std::chrono::steady_clock::now(),
            std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

std::optional<Millis> time_until(std::optional<Instant> moment) {
    return moment ? std::optional(std::chrono::ceil<Millis>(*moment - this_moment().steady))
                  : std::nullopt;
}

}  // namespace ferz
