// What the shell draws, and when.

#include "ui/play/game_scene.hpp"
#include "ui/shell.hpp"

namespace ferz {
namespace {

/// There is no vertical sync to wait for, and a fast mouse would ask for a thousand frames a
/// second.
constexpr Millis shortest_frame{8};

constexpr std::array tab_titles{mark_tr("Play"), mark_tr("Games"), mark_tr("Learn"),
                                mark_tr("Settings")};

}  // namespace

void Shell::refresh(Instant now) {
    now_ = now;
    if (now < last_paint_ + shortest_frame) {
        next_refresh_ = last_paint_ + shortest_frame;
        return;
    }
    next_refresh_.reset();
    const std::optional<SDL_Rect> changed = painter_.paint(run_frame());
    if (changed) {
        window_.present(painter_.canvas(), *changed);
        last_paint_ = now;
        // ImGui learns sizes a frame late, so go on until the picture is still.
        wake_in(shortest_frame);
    }
    if (next_refresh_) {
        next_refresh_ = std::max(*next_refresh_, now + shortest_frame);
    }
}

const ImDrawData& Shell::run_frame() {
    apply_settings();
    save_settings();
    fit_window();
    send(command::Tick{});
    for (const auto& feature : features_) {
        feature->update();
    }
    attend_computer();
    show_scene();
    act_on(board_.take_typed_premove());

    const WindowSize size = window_.size_in_pixels();
    const Rect whole{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    ImGuiAdapter::begin_frame({whole.width, whole.height},
                              std::chrono::duration<float>(now_ - last_frame_).count());
    last_frame_ = now_;
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({whole.width, whole.height});
    ImGui::Begin("window", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ui_.draw_box(whole, ui_.palette().background, 0);
    board_.draw();
    draw_panel();
    ImGui::End();

    if (const std::optional<Color> side = game_.clock().running()) {
        wake_in(until_clock_text_changes(game_.clock().time_left(*side, now_)));
    }
    if (settings_ != applied_settings_) {
        wake_in(Millis{0});
    }
    return ImGuiAdapter::end_frame();
}

void Shell::fit_window() {
    const WindowSize size = window_.size_in_pixels();
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    // The text size waits until its slider is let go, or the slider would move under the hand.
    const float scale =
        ImGui::IsAnyMouseDown()
            ? scale_
            : interface_scale(width, height, window_.desktop_scale(), settings_.text_size);
    const Layout layout = lay_out(width, height, scale);
    if (scale != scale_ || layout.board.width != layout_.board.width) {
        sprites_.clear();
        painter_.forget();
    }
    if (scale != scale_) {
        imgui_.load_fonts(scale);
    }
    scale_ = scale;
    layout_ = layout;
    ui_.restyle(palette_for(settings_.appearance), scale);
}

void Shell::show_scene() {
    std::optional<BoardScene> scene = page_->scene();
    page_has_board_ = scene.has_value();
    if (page_has_board_ && game_.clock().running()) {
        send(command::Pause{});  // nobody should lose on time behind a lesson
    }
    if (!scene) {
        scene = game_scene(game_, now_, language_, settings_);
        for (const auto& feature : features_) {
            feature->decorate(*scene);
        }
    }
    for (const Mark& mark : notices_.marks()) {
        scene->marks.push_back(mark);
    }
    board_.show(std::move(*scene), layout_);
}

void Shell::draw_panel() {
    const Rect& panel = layout_.panel;
    const float padding = ui_.px(16);
    ui_.draw_box(panel, ui_.palette().panel, 12);
    ImGui::SetCursorScreenPos({panel.x + padding, panel.y + ui_.px(4)});
    ui_.region("panel", {panel.width - 2 * padding, panel.height - padding - ui_.px(4)}, [&] {
        draw_tabs();
        Page& page = *page_;
        page_placed_notices_ = false;
        ImGui::PushID(&page);
        ui_.scroll("page", notices_height_, [&] { page.draw(); });
        ImGui::PopID();
        const float top = next_place().y;
        if (!page_placed_notices_) {
            notices_.draw(ui_);
        }
        notices_height_ = next_place().y - top;
    });
}

void Shell::draw_tabs() {
    std::vector<std::string_view> titles;
    titles.reserve(tab_titles.size());
    for (const char* title : tab_titles) {
        titles.emplace_back(language_.tr(title));
    }
    if (const std::optional<int> pressed = ui_.tabs(titles, static_cast<int>(tab_))) {
        show(static_cast<Tab>(*pressed));
    }
}

}  // namespace ferz
