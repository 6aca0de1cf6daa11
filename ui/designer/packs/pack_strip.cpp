#include "designer/packs/pack_strip.h"

#include "designer/packs/level_list.h"
#include "designer/panels/design_field.h"
#include "designer/panels/panel_parts.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QPushButton* makeMenuButton(const QString& text, const char* name, const QList<QAction*>& actions) {
    auto* button = withName(new QPushButton(text), name);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    return button;
}

} // namespace

PackStrip::PackStrip(DesignDocument& document, PackEditing& editing, const Commands& commands) {
    using Field = DesignDocument::Field;
    const auto packField = [&](const char* name, const QString& caption, Field field,
                               std::string Pack::*text) {
        auto* line = withName(
            new DesignField(
                document, field, caption,
                [text](const Design& design) { return design.pack ? *design.pack.*text : std::string(); },
                [text](Design& design, const std::string& typed) { *design.pack.*text = typed; }),
            name, caption);
        line->setPlaceholderText(caption);
        return line;
    };
    auto* list = new LevelList(document, editing.levels());
    list->addActions(commands.arranging);
    connect(list, &LevelList::moveWanted, &editing, &PackEditing::moveTo);
    connect(list, &LevelList::removalWanted, &editing, &PackEditing::remove);

    QBoxLayout* bar = rowOf({{packField("packTitle", tr("Title of the pack"), Field::Title, &Pack::title), 3},
                             {packField("packAuthor", tr("Author"), Field::Author, &Pack::author), 2},
                             makeMenuButton(tr("Add"), "addLevel", commands.adding),
                             makeMenuButton(tr("Arrange"), "arrangeLevels", commands.arranging),
                             BoxItem(2)},
                            4);
    for (QAction* action : commands.finishing) {
        QToolButton* button = makeButton(action, Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        bar->addWidget(button);
    }
    setLayout(withMargins(columnOf({bar, list}, 4), {8, 4, 8, 6}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto follow = [this, &document] { setVisible(document.isPack()); };
    connect(&document, &DesignDocument::changed, this, follow);
    hide();
}

} // namespace linkleap
