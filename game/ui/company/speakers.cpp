#include "ui/company/speakers.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "company/counsel.hpp"

namespace ferz {
namespace {

/// Takes room for the whole row, which is as high as the face unless the words need more.
void draw_bubble(Widgets& ui, Rect face, const std::string& words) {
    const float padding = ui.px(10);
    const float indent = ui.px(4);
    const float width = ui.width() - indent;
    const float text_height = ui.measure(words, Font::Body, width - 2 * padding).y;
    const float margin = ui.is_under_board() ? ui.px(6) : padding;
    const float height = text_height + 2 * margin;
    const Rect row = ui.space(ui.width(), std::max(face.height, height), words);
    const Rect bubble{row.x + indent, row.y + std::round((row.height - height) / 2), width, height};
    const Palette& palette = ui.palette();
    ui.draw_box(bubble, palette.line, 12);
    ui.draw_icon({bubble.x, face.centre().y}, "tail", palette.line, 24);
    ui.draw_text({bubble.x + padding, bubble.y + margin}, words, Font::Body, palette.text,
                 width - 2 * padding);
}

void draw_beside_coach(Widgets& ui, Mood mood, const Widgets::Content& content) {
    const float side = ui.px(ui.is_under_board() ? 44 : 56);
    ui.draw_picture(ui.space(side, side), face_of(coach_id, mood));
    Widgets::same_line();
    ui.spaced(2, [&] {
        if (!ui.is_under_board()) {
            ui.text(coach_name(ui.language()), Tone::Muted, Font::Small);
        }
        content();
    });
}

}  // namespace

void draw_companion(Widgets& ui, const Companion::Presence& presence, bool is_crowded) {
    // Under the board there is little height to spare.
    const float share = !ui.is_under_board() ? 0.3F : is_crowded ? 0.14F : 0.24F;
    const float side = std::round(std::min(share * ui.width(), ui.px(144)));
    const Rect face = ui.space(side, side);
    ui.draw_picture(face, face_of(presence.character.id, presence.mood));
    if (!presence.words.empty()) {
        Widgets::same_line();
        ui.spoken_by(presence.character.id, [&] { draw_bubble(ui, face, presence.words); });
    }
}

void draw_coach_saying(Widgets& ui, Mood mood, const Widgets::Content& words) {
    draw_beside_coach(ui, mood, [&] { ui.spoken_by(coach_id, words); });
}

bool draw_coach_manner(Widgets& ui, CoachManner& manner) {
    const Language& language = ui.language();
    constexpr std::array meanings{
        mark_tr("She speaks only when you ask."),
        mark_tr("She stops a blunder, and offers to take it back."),
        mark_tr("She stops blunders, praises good moves, asks questions and gives ideas.")};
    constexpr std::array moods{Mood::Calm, Mood::Thinking, Mood::Pleased};
    const bool has_changed =
        ui.choice_of({language.tr_in("coach", "Silent"), language.tr_in("coach", "Warns"),
                      language.tr_in("coach", "Talks")},
                     manner);
    const auto index = static_cast<std::size_t>(manner);
    draw_beside_coach(ui, moods.at(index),
                      [&] { ui.text(language.tr(meanings.at(index)), Tone::Normal, Font::Small); });
    return has_changed;
}

void draw_company_settings(Widgets& ui, Settings& settings) {
    const Language& language = ui.language();
    constexpr std::array meanings{
        mark_tr("The characters speak now and then."),
        mark_tr("The characters say hello and goodbye, and little else."),
        mark_tr("Neither the characters nor the coach say anything unasked.")};
    ui.section(language.tr("Talk at the board"));
    ui.choice_of({language.tr_in("talk", "Lively"), language.tr_in("talk", "A little"),
                  language.tr_in("talk", "Quiet")},
                 settings.chatter);
    ui.caption(language.tr(meanings.at(static_cast<std::size_t>(settings.chatter))));
    ui.section(language.tr("Coach"));
    if (CoachManner manner = coach_manner(settings);
        settings.chatter != Chatter::None && draw_coach_manner(ui, manner)) {
        choose_coach_manner(settings, manner);
    }
}

}  // namespace ferz
