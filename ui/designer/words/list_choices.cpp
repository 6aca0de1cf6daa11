#include "designer/words/list_choices.h"

#include "formats/text/wording.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/user_text.h"

#include <QCheckBox>
#include <QComboBox>

using namespace Qt::StringLiterals;

namespace linkleap {

ListChoices::ListChoices(ListImporter& importer)
    : importer_(importer), columns_{withName(new QComboBox, "firstColumn", tr("First column")),
                                    withName(new QComboBox, "secondColumn", tr("Second column"))},
      sheet_(withName(new QComboBox, "sheet", tr("Sheet"), tr("Sheet"))),
      separator_(withName(new QComboBox, "listSeparator", tr("Separator"), tr("Separator"))),
      header_(withName(new QCheckBox(tr("The first row is a &header")), "header")),
      guesses_(makeLabel({}, {.quiet = true, .wraps = true, .name = "listGuesses"})) {
    separator_->addItem(tr("Split as found"), QString());
    separator_->addItem(tr("Split at tabs"), u"\t"_s);
    separator_->addItem(tr("Split at spaces"), u" "_s);
    for (const QString& mark :
         {u","_s, u";"_s, u"，"_s, u"；"_s, u"|"_s, u" - "_s, u"="_s, u":"_s, u"："_s}) {
        separator_->addItem(tr("Split at %1").arg(mark.trimmed()), mark);
    }
    setLayout(columnOf({guesses_, rowOf({header_, spareRoom, sheet_, separator_}),
                        rowOf({{columns_[0], 1}, {columns_[1], 1}})}));

    for (QComboBox* box : columns_) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this, [this] {
            importer_.chooseColumns({columns_[0]->currentData().toInt(), columns_[1]->currentData().toInt()});
        });
    }
    connect(header_, &QCheckBox::clicked, this, [this](bool hasHeader) {
        ListOptions options = importer_.last()->source.options;
        options.hasHeader = hasHeader;
        options.hasTitle = !importer_.last()->table.title.empty();
        importer_.readAgain(options);
    });
    connect(sheet_, &QComboBox::activated, this,
            [this] { importer_.readAgain({.sheet = sheet_->currentText()}); });
    connect(separator_, &QComboBox::activated, this, [this] {
        importer_.readAgain({.separator = separator_->currentData().toString().toStdString()});
    });
}

void ListChoices::refresh() {
    const ImportedList* list = importer_.last();
    setVisible(list != nullptr);
    if (list == nullptr || importer_.isReading()) {
        return;
    }
    const ListTable& table = list->table;
    for (std::size_t side = 0; side < columns_.size(); ++side) {
        columns_[side]->clear();
        for (int column = 0, width = table.width(); column < width; ++column) {
            if (const QString words = table.describeColumn(column); words != u"…") {
                columns_[side]->addItem(filled(tr("Column %1: %2"), column + 1, isolated(words.left(40))),
                                        column);
            }
        }
        columns_[side]->setCurrentIndex(columns_[side]->findData(list->columns[side]));
    }
    header_->setChecked(!table.headings.empty());
    sheet_->clear();
    sheet_->addItems(list->sheets);
    sheet_->setCurrentText(list->sheet);
    sheet_->setVisible(list->sheets.size() > 1);
    separator_->setCurrentIndex(
        std::max(0, separator_->findData(QString::fromStdString(list->source.options.separator))));
    separator_->setVisible(list->sheet.isEmpty());
    QStringList notes;
    std::ranges::transform(table.guesses, std::back_inserter(notes), &Guess::text);
    if (table.usefulColumns.size() > 2) {
        notes += tr("The list has more columns. Choose the two to pair.");
    }
    guesses_->setText(notes.join(u' '));
    guesses_->setVisible(!notes.isEmpty());
}

} // namespace linkleap
