#include "ui/analysis/details_page.hpp"

#include "text/piece_names.hpp"

namespace ferz {

void draw_details_page(Widgets& ui, DetailsForm& form) {
    const Language& language = ui.language();
    ui.back_heading(language.tr("Names, date and result"));
    const auto field = [&](const char* label, std::string& value) {
        ui.spaced(2, [&] {
            ui.caption(label);
            ui.text_field(label, value);
        });
    };
    const auto body = [&] {
        for (const Color side : colors) {
            if (form.is_named_by_hand(side)) {
                field(side_name(language, side), form.details.names[side]);
            }
        }
        field(language.tr_in("tag", "Event"), form.details.event);
        field(language.tr_in("tag", "Date"), form.details.date);
        ui.caption(language.tr_in("tag", "Result"));
        ui.choice_of({"1-0", "½-½", "0-1", language.tr_in("result", "None")}, form.result);
    };
    ui.scroll_with_footer("details", body, [&] {
        if (!form.complaint().empty()) {
            ui.text(form.complaint(), Tone::Warning);
        }
        if (ui.button(language.tr_in("details", "Save"), ButtonKind::Primary)) {
            form.save();
        }
    });
}

}  // namespace ferz
