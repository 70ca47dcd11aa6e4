// Whatever the player presses, drags or types in.

#include <algorithm>
#include <cmath>

#include "platform/imgui_adapter.hpp"
#include "widgets/imgui_points.hpp"
#include "widgets/widgets.hpp"

namespace ferz {
namespace {

constexpr float control_height = 36;

/// Whole pixels for one of `count` items that share a width, with no pixel left over.
float share_of(float width, float spacing, int index, int count) {
    const float pitch = (width + spacing) / static_cast<float>(count);
    return std::round(pitch * static_cast<float>(index + 1)) -
           std::round(pitch * static_cast<float>(index)) - spacing;
}

/// Grows the string or, where it is called always, puts the caret at the end.
int tend_field(ImGuiInputTextCallbackData* data) {
    if (data->EventFlag == ImGuiInputTextFlags_CallbackAlways) {
        data->CursorPos = data->SelectionStart = data->SelectionEnd = data->BufTextLen;
        return 0;
    }
    auto* text = static_cast<std::string*>(data->UserData);
    text->resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = text->data();
    return 0;
}

}  // namespace

int Widgets::items_per_row(int count, float widest, float spacing) const {
    const int fitting = std::max(1, static_cast<int>((width() + spacing) / (widest + spacing)));
    const int rows = std::max(1, (count + fitting - 1) / fitting);
    return std::max(1, (count + rows - 1) / rows);
}

float Widgets::natural_width(const Button& button) {
    if (button.is_icon_only) {
        return target(28);
    }
    return std::max(target(0),
                    px(button.icon.empty() ? 16 : 42) + measure(button.label, Font::Bold).x);
}

bool Widgets::draw_button(const Button& button, float width) {
    const Hit area = hit({Role::Button, std::string(button.label), {}, button.enabled}, width,
                         target(control_height));
    const std::string_view words = button.is_icon_only ? "" : button.label;
    tooltip(button.tooltip);
    Rgba fill = in_card_ ? mixed(palette_.control, palette_.text, 0.1F) : palette_.control;
    Rgba ink = palette_.text;
    Font font = Font::Body;
    if (!button.enabled) {
        ink = faded(palette_.muted, 0.5F);
    } else if (button.kind == ButtonKind::Primary || button.kind == ButtonKind::Danger) {
        fill = button.kind == ButtonKind::Primary ? palette_.accent : palette_.danger;
        ink = palette_.on_accent;
        font = Font::Bold;
    }
    const bool lit = area.hovered && button.enabled;
    if (lit || button.kind != ButtonKind::Quiet) {
        draw_box(area.rect, lit ? mixed(fill, palette_.text, 0.1F) : fill);
    }
    Rect label = area.rect.shrunk(px(4));
    if (!button.icon.empty()) {
        const float room = words.empty() ? 0 : measure(words, font).x + px(6);
        draw_icon({area.rect.centre().x - room / 2, area.rect.centre().y}, button.icon, ink);
        label.x += px(26);
        label.width -= px(26);
    }
    draw_centred(label, words, font, ink);
    return area.pressed;
}

bool Widgets::button(std::string_view label, ButtonKind kind, bool enabled) {
    return draw_button({label, kind, enabled}, width());
}

std::optional<int> Widgets::buttons(const std::vector<Button>& row) {
    const int count = static_cast<int>(row.size());
    float widest = 0;
    float total = px(8) * static_cast<float>(count - 1);
    for (const Button& button : row) {
        widest = std::max(widest, natural_width(button));
        total += natural_width(button);
    }
    const float full_width = width();
    const int even_per_row = items_per_row(count, widest, px(8));
    // One row of unequal buttons is better than two rows of equal ones.
    const bool unequal = even_per_row < count && total <= full_width;
    const int per_row = unequal ? count : even_per_row;
    std::optional<int> pressed;
    for (int index = 0; index < count; ++index) {
        const int column = index % per_row;
        if (column > 0) {
            ImGui::SameLine();
        }
        const float size =
            unequal
                ? natural_width(row[index]) + share_of(full_width - total, 0, index, count)
                : share_of(full_width, px(8), column, std::min(per_row, count - index + column));
        if (draw_button(row[index], size)) {
            pressed = index;
        }
    }
    return pressed;
}

std::optional<int> Widgets::tabs(const std::vector<std::string_view>& titles, int chosen,
                                 float reserved) {
    const int count = static_cast<int>(titles.size());
    const Point at = next_place();
    const float height = px(44);
    draw_box({at.x, at.y + height - 1, width(), 1}, palette_.line, 0);
    const auto spare_in = [&](Font font) {
        float left = width() - reserved;
        for (const std::string_view title : titles) {
            left -= measure(title, font).x;
        }
        return left;
    };
    const bool is_tight = spare_in(Font::Bold) < px(8) * static_cast<float>(count);
    const Font widest = is_tight ? Font::Small : Font::Bold;
    const float spare = spare_in(widest);
    std::optional<int> pressed;
    for (int index = 0; index < count; ++index) {
        if (index > 0) {
            ImGui::SameLine(0, 0);
        }
        const std::string_view title = titles[index];
        const Hit area = hit({Role::Tab, std::string(title), index == chosen},
                             measure(title, widest).x + share_of(spare, 0, index, count), height);
        pressed = area.pressed ? index : pressed;
        const bool on = index == chosen;
        draw_centred(area.rect, title, on || is_tight ? widest : Font::Body,
                     on || area.hovered ? palette_.text : palette_.muted);
        if (on) {
            draw_box({area.rect.x, area.rect.bottom() - px(3), area.rect.width, px(3)},
                     palette_.accent, 1);
        }
    }
    return pressed;
}

bool Widgets::link(std::string_view label) {
    const float wrap = width();
    const Point size = measure(label, Font::Body, wrap);
    // A finger's room reaches into the gaps above and below, or a link would stand far apart.
    const float gap = size.y < target(0) ? ImGui::GetStyle().ItemSpacing.y : 0;
    const Point at = next_place();
    if (gap > 0 && ImGui::GetCursorPosY() > 0) {
        place_next_at({at.x, std::clamp(last_hit_.height > 0 ? last_hit_.bottom() : at.y - gap,
                                        at.y - gap, at.y)});
    }
    const Hit area = hit({Role::Link, std::string(label)}, std::max(size.x, target(0)), size.y);
    if (gap > 0) {
        place_next_at({next_place().x, next_place().y - gap});
    }
    const Rgba ink = area.hovered ? mixed(palette_.accent, palette_.text, 0.5F) : palette_.accent;
    draw_text({area.rect.x, area.rect.y}, label, Font::Body, ink, wrap);
    return area.pressed;
}

float Widgets::list_row_pitch(bool has_subtitle) const {
    return target(has_subtitle ? 52 : 36) + px(2);
}

bool Widgets::list_row(const ListRow& row) {
    const Point trailing = measure(row.trailing, Font::Bold);
    const float room = width() - px(16) - (row.trailing.empty() ? 0 : trailing.x + px(8));
    const Font font = row.selected ? Font::Bold : Font::Body;
    // Our own words wrap, and the row grows. Users' text is cut, so that long lists stay even.
    const auto fit = [&](std::string_view text, Font in) {
        return row.holds_users_text ? shortened(text, in, room) : std::string(text);
    };
    const float wrap = row.holds_users_text ? 0 : room;
    const auto growth = [&](std::string_view text, Font in) {
        return wrap > 0 ? measure(text, in, wrap).y - measure("", in).y : 0;
    };
    const float title_growth = growth(row.title, font);
    const float height =
        px(row.subtitle.empty() ? 36 : 52) + title_growth + growth(row.subtitle, Font::Small);

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    const char* between = row.subtitle.empty() || row.trailing.empty() ? "" : " · ";
    const Hit area = hit({Role::Row, std::string(row.title), row.selected, true,
                          fmt::format("{}{}{}", row.subtitle, between, row.trailing)},
                         width(), height);
    ImGui::PopStyleVar();
    if (!is_in_sight(area.rect)) {
        return area.pressed;
    }
    if (row.selected || area.hovered) {
        draw_box(area.rect,
                 row.selected ? mixed(palette_.panel, palette_.accent, 0.16F) : palette_.control);
    }
    const Rect inside = area.rect.shrunk(px(8));
    draw_text({inside.x, inside.y - (row.subtitle.empty() ? 0 : px(2))}, fit(row.title, font), font,
              palette_.text, wrap);
    draw_text({inside.x, inside.y + px(20) + title_growth}, fit(row.subtitle, Font::Small),
              Font::Small, palette_.muted, wrap);
    draw_text({inside.right() - trailing.x, inside.centre().y - trailing.y / 2}, row.trailing,
              Font::Bold, color(row.trailing_tone));
    return area.pressed;
}

void Widgets::long_list(std::size_t count, bool has_subtitles,
                        const std::function<void(std::size_t)>& draw_row) {
    // A recording holds the rows that are out of sight too, within reason.
    constexpr std::size_t most_recorded_rows = 1000;
    if (is_recording_ && count <= most_recorded_rows) {
        for (std::size_t row = 0; row < count; ++row) {
            draw_row(row);
        }
        return;
    }
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), list_row_pitch(has_subtitles));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            draw_row(static_cast<std::size_t>(row));
            ImGui::PopID();
        }
    }
}

bool Widgets::toggle(std::string_view label, bool& value) {
    const float wrap = width() - px(52);
    const Hit area = hit({Role::Toggle, std::string(label), value}, width(),
                         measure(label, Font::Body, wrap).y + px(8));
    value = value != area.pressed;
    draw_text({area.rect.x, area.rect.y + px(4)}, label, Font::Body, palette_.text, wrap);
    const Rect track{area.rect.right() - px(40), std::round(area.rect.centre().y - px(11)), px(40),
                     px(22)};
    const Rgba fill = value ? palette_.accent : palette_.line;
    draw_box(track, area.hovered ? mixed(fill, palette_.text, 0.12F) : fill, 11);
    const float knob = value ? track.right() - track.height / 2 : track.x + track.height / 2;
    draw_disc({knob, track.centre().y}, 8, value ? palette_.on_accent : palette_.muted);
    return area.pressed;
}

bool Widgets::choice(const std::vector<std::string_view>& options, int& chosen) {
    const int count = static_cast<int>(options.size());
    float widest = target(0);
    for (const std::string_view option : options) {
        widest = std::max(widest, measure(option, Font::Body).x + px(14));
    }
    const int per_row = items_per_row(count, widest, 0);
    const int rows = (count + per_row - 1) / per_row;
    const Point at = next_place();
    const Rect whole{at.x, at.y, width(), target(control_height) * static_cast<float>(rows)};
    draw_box(whole, in_card_ ? palette_.panel : palette_.control);
    const int before = chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::BeginGroup();
    for (int index = 0; index < count; ++index) {
        const int column = index % per_row;
        if (column > 0) {
            ImGui::SameLine();
        }
        const int in_row = std::min(per_row, count - index + column);
        const Hit area = hit({Role::Option, std::string(options[index]), index == before},
                             share_of(whole.width, 0, column, in_row), target(control_height));
        chosen = area.pressed ? index : chosen;
        const bool on = index == before;
        if (on) {
            draw_box(area.rect, mixed(palette_.panel, palette_.accent, 0.16F));
            draw_frame(area.rect, palette_.accent);
        }
        draw_centred(area.rect, options[index], Font::Body,
                     on || area.hovered ? palette_.text : palette_.muted);
    }
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    return chosen != before;
}

bool Widgets::slider(std::string_view label, std::string_view value_text, int& value,
                     SliderRange range) {
    const Point at = next_place();
    const float full_width = width();
    const float value_width = measure(value_text, Font::Bold).x;
    const float label_room = full_width - value_width - px(8);
    const float label_height = measure(label, Font::Body, label_room).y;
    draw_text(at, label, Font::Body, palette_.text, label_room);
    draw_text({at.x + full_width - value_width, at.y}, value_text, Font::Bold, palette_.text);
    ImGui::SetCursorScreenPos({at.x, at.y + label_height + px(2)});
    const int asked_steps = asked_of_next().steps;

    const Hit area =
        hit({Role::Slider, std::string(label), value, true, std::string(value_text), {}, range},
            full_width, px(24));
    const Rect track{at.x + px(10), area.rect.centre().y - px(2), full_width - px(20), px(4)};
    if (is_recording_) {
        controls_.back().rect = track;
    }
    const auto span = static_cast<float>(std::max(1, range.high - range.low));
    const int before = value;
    if (area.held) {
        const float share =
            std::clamp((ImGui::GetMousePos().x - track.x) / track.width, 0.0F, 1.0F);
        const long steps = std::lround(share * span / static_cast<float>(range.step));
        value = std::min(range.high, range.low + static_cast<int>(steps) * range.step);
    } else if (const int steps = arrow_key_steps() + asked_steps; steps != 0) {
        value = std::clamp(value + steps * range.step, range.low, range.high);
    }
    const float done = std::round(
        track.width * std::clamp(static_cast<float>(value - range.low) / span, 0.0F, 1.0F));
    draw_box(track, palette_.line, 2);
    draw_box({track.x, track.y, done, track.height}, palette_.accent, 2);
    draw_disc({track.x + done, track.centre().y}, area.hovered ? 10 : 9, palette_.accent);
    return value != before;
}

FieldResult Widgets::text_field(std::string_view label, std::string& value, bool takes_caret,
                                bool adds_to_text) {
    constexpr int frames_to_take_caret = 3;
    if (takes_caret || asked_of_next().presses) {
        ImGui::SetKeyboardFocusHere();
        frames_to_caret_ = frames_to_take_caret;
    }
    ImGui::PushID(id_for(label));
    ImGui::SetNextItemWidth(width());
    const Point at = next_place();
    const Rect box{at.x, at.y, width(), ImGui::GetFrameHeight()};
    std::string typed = imgui_.drawable(value);
    const int flags = ImGuiInputTextFlags_CallbackResize |
                      (adds_to_text && awaits_caret() ? ImGuiInputTextFlags_CallbackAlways : 0);
    // On Escape, ImGui would put back the text that the field had when it got the caret.
    const FieldResult result{ImGui::InputText("##field", typed.data(), typed.capacity() + 1, flags,
                                              tend_field, &typed) &&
                                 !was_left_by_escape(),
                             was_left_by_enter()};
    ImGui::PopID();
    if (result.changed) {
        value = imgui_.restored(typed);
    }
    if (value.empty()) {
        draw_text({at.x + px(12), at.y + ImGui::GetStyle().FramePadding.y},
                  fitted(label, Font::Body, box.width - px(24)), Font::Body, palette_.muted);
    }
    if (ImGui::IsItemActive()) {
        draw_frame(box, palette_.accent);
    }
    record({.role = Role::Field,
            .label = std::string(label),
            .value = value,
            .rect = box,
            .has_caret = ImGui::IsItemActive()});
    return result;
}

}  // namespace ferz
