// What the shell draws, and when.

#include "shell/shell.hpp"

#include <algorithm>

#include "ui/company/celebration_view.hpp"
#include "ui/panel.hpp"

namespace ferz {
namespace {

/// There is no vertical sync to wait for, and a fast mouse would ask for a thousand frames a
/// second.
constexpr Millis shortest_frame{8};
constexpr int window_icon_size = 128;

Launch for_fonts(Launch launch, const FontFiles& fonts) {
    launch.has_figurines = fonts.has_figurines;
    return launch;
}

}  // namespace

Shell::Shell(Window& window, const FontFiles& fonts, Executor& executor, Launch launch, Moment now,
             Storage& storage, Speaker speaker)
    : window_(window),
      sprites_(fonts.bold),
      imgui_(fonts),
      devices_(
          executor, [this] { return png_of(layout_.board); }, std::move(speaker)),
      app_(for_fonts(std::move(launch), fonts), devices_, executor, now, storage),
      board_(app_.services),
      now_(now),
      last_frame_(now.steady) {
    if (!fonts.has_figurines) {
        app_.notices.post(
            {missing_font_text(app_.preferences.language(), symbol_font), Tone::Warning});
    }
    fit_window();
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
    const ImDrawData& frame = run_frame();
    const std::optional<SDL_Rect> changed = painter_.paint(frame, window_.screen());
    narrator_.narrate();
    const bool is_hurried = app_.pulse.next_update() == now.steady;
    is_still_ = !changed && !is_hurried && !imgui_.lacks_letters() &&
                settings_before == app_.preferences.settings();
    if (changed) {
        window_.present(painter_.canvas(), *changed);
        last_paint_ = now.steady;
    }
    // ImGui learns sizes a frame late, so go on until the picture is still.
    next_refresh_ = is_still_ ? app_.pulse.next_update() : now.steady;
    if (next_refresh_) {
        next_refresh_ = std::max(*next_refresh_, now.steady + shortest_frame);
    }
}

std::string Shell::png_of(Rect area) const {
    const SDL_Rect pixels{static_cast<int>(area.x), static_cast<int>(area.y),
                          static_cast<int>(area.width), static_cast<int>(area.height)};
    return window_.screen() != nullptr ? encode_png(*window_.screen(), pixels) : "";
}

const ImDrawData& Shell::run_frame() {
    app_.preferences.hold_saving(ImGui::IsAnyMouseDown());
    app_.update(now_);
    fit_window();
    show_scene();
    app_.act_on(board_.take_typed_premove());

    const WindowSize size = window_.size_in_pixels();
    const Rect whole{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGuiAdapter::begin_frame({whole.width, whole.height},
                              std::chrono::duration<float>(now_.steady - last_frame_).count());
    last_frame_ = now_.steady;
    ui_.frame(whole, board_.geometry(), [this] {
        board_.draw(ui_);
        draw_panel(ui_, app_, layout_.panel);
        draw_celebration(ui_, app_.celebration, layout_.board,
                         app_.preferences.settings().reduced_motion);
    });
    imgui_.show_composition();
    return ImGuiAdapter::end_frame();
}

void Shell::fit_window() {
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
    const bool has_notes = app_.game.live().mode() == GameMode::Analysis;
    const Layout layout = lay_out(width, height, scale, has_notes);
    const bool needs_fonts = scale != scale_ || imgui_.lacks_letters();
    if (needs_fonts || layout.board.width != layout_.board.width) {
        sprites_.clear();
        painter_.forget();
    }
    if (needs_fonts) {
        imgui_.load_fonts(scale);
    }
    scale_ = scale;
    layout_ = layout;
    ui_.restyle(palette_for(settings.appearance), scale, language, settings.piece_set);
}

void Shell::show_scene() {
    if (std::exchange(board_tenancy_, app_.board_tenancy()) != app_.board_tenancy()) {
        board_.reset();
    }
    board_.show(app_.scene(), layout_);
}

std::string missing_font_text(const Language& language, const FontName& font) {
    return language.format("The font {} is missing. Install the package {}.", font.family,
                           font.package);
}

Moment this_moment() {
    return {std::chrono::steady_clock::now(),
            std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

}  // namespace ferz
