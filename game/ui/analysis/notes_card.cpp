#include "ui/analysis/notes_card.hpp"

#include <array>
#include <cmath>
#include <span>

#include "notation/pgn_spelling.hpp"
#include "ui/common/action_buttons.hpp"

namespace ferz {
namespace {

struct OfferedMark {
    int nag;
    TextInContext meaning;
};

constexpr std::array<OfferedMark, 6> move_marks{{
    {3, mark_tr_in("mark", "A brilliant move")},
    {1, mark_tr_in("mark", "A good move")},
    {5, mark_tr_in("mark", "An interesting move")},
    {6, mark_tr_in("mark", "A dubious move")},
    {2, mark_tr_in("mark", "A mistake")},
    {4, mark_tr_in("mark", "A blunder")},
}};

constexpr std::array<OfferedMark, 8> position_marks{{
    {18, mark_tr_in("mark", "White is winning")},
    {16, mark_tr_in("mark", "White is better")},
    {14, mark_tr_in("mark", "White is slightly better")},
    {10, mark_tr_in("mark", "The position is equal")},
    {13, mark_tr_in("mark", "The position is unclear")},
    {15, mark_tr_in("mark", "Black is slightly better")},
    {17, mark_tr_in("mark", "Black is better")},
    {19, mark_tr_in("mark", "Black is winning")},
}};

void draw_marks(Widgets& ui, MoveNotes& notes, std::span<const OfferedMark> marks) {
    const float gap = ui.px(2);
    const bool fits_one_row = (ui.target(0) + gap) * static_cast<float>(marks.size()) <= ui.width();
    const std::size_t columns = fits_one_row ? marks.size() : marks.size() / 2;
    const float width = std::floor((ui.width() + gap) / static_cast<float>(columns)) - gap;
    const Palette& palette = ui.palette();
    for (const OfferedMark& mark : marks) {
        if (static_cast<std::size_t>(&mark - marks.data()) % columns != 0) {
            Widgets::same_line();
        }
        const char* meaning = ui.language().tr_in(mark.meaning.context, mark.meaning.english);
        const std::string sign(glyph_of(mark.nag));
        const bool on = notes.has_mark(mark.nag);
        const Widgets::Hit area =
            ui.hit({Role::Toggle, sign, on, true, meaning}, width, ui.target(28));
        ui.tooltip(meaning);
        ui.draw_box(area.rect,
                    on             ? palette.accent
                    : area.hovered ? palette.line
                                   : palette.panel,
                    6);
        ui.draw_centred(area.rect, sign, Font::Small, on ? palette.on_accent : palette.text);
        if (area.pressed) {
            notes.toggle_mark(mark.nag);
        }
    }
}

void draw_comment(Widgets& ui, MoveNotes& notes) {
    const Language& language = ui.language();
    const auto take = [&notes](const FieldResult& field) {
        if (field.changed) {
            notes.note_typing();
        }
        if (field.entered) {
            notes.save_comment();
        }
    };
    if (notes.introduction) {
        take(ui.text_field(language.tr("Before the move"), *notes.introduction));
    }
    for (std::size_t index = 0; index < notes.paragraphs.size(); ++index) {
        const std::string label =
            index == 0 ? language.tr("Comment") : language.format("Paragraph {}", index + 1);
        take(ui.text_field(label, notes.paragraphs[index], notes.take_caret(index), true));
    }
    if (!notes.paragraphs.back().empty() && ui.link(language.tr("New paragraph"))) {
        notes.add_paragraph();
    }
}

}  // namespace

void draw_notes_card(Widgets& ui, MoveNotes& notes, const Actions& actions) {
    using enum ActionId;
    ui.card(Tone::Normal, [&] {
        ui.text(notes.subject(), Tone::Normal, Font::Bold);
        draw_comment(ui, notes);
        if (notes.is_at_move()) {
            ui.spaced(2, [&] {
                draw_marks(ui, notes, move_marks);
                draw_marks(ui, notes, position_marks);
            });
        }
        draw_actions(ui, actions, {{Promote}, {DeleteFromHere}});
        draw_actions(ui, actions,
                     {{.id = Undo, .is_icon_only = true},
                      {.id = Redo, .is_icon_only = true},
                      {.id = CopyLine, .is_icon_only = true},
                      {.id = EditDetails, .is_icon_only = true},
                      {CloseNotes, ButtonKind::Primary}});
    });
}

}  // namespace ferz
