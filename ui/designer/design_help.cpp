#include "designer/design_help.h"

#include "shell/style/help_layout.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"

namespace linkleap {

DesignHelp::DesignHelp(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("How Design Works"));
    const auto step = [](const QString& title, const QString& text) {
        return columnOf({makeLabel(title, {.scale = 1.15, .bold = true}), makeLabel(text, {.wraps = true})},
                        2);
    };
    layOutHelp(
        *this,
        columnOf({step(tr("Draw a shape"), tr("Drag to paint, and erase with the right button. A ? tile gets "
                                              "a new face in each game. Point at a tool to see its key.")),
                  step(tr("Give it faces"), tr("Deal Faces makes one fixed puzzle. Words and Pictures fills "
                                               "the board from a list of your own.")),
                  step(tr("Check it"), tr("The card beside the board says whether it can be won, and why "
                                          "not. Test Play lets you try it.")),
                  step(tr("Pass it on"), tr("Share makes a web page, a code or a worksheet. The Pack menu "
                                            "puts several boards in one file.")),
                  spareRoom},
                 14),
        tr("Close"));
    resize(560, 360);
}

} // namespace linkleap
