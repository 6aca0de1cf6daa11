#include "play/records_dialog.h"

#include "board/rules_editor.h"
#include "play/open_pack.h"
#include "play/play_wording.h"

#include <QBoxLayout>
#include <QDate>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

QString dateText(const std::string& isoDate) {
    return QLocale().toString(QDate::fromString(QString::fromStdString(isoDate), Qt::ISODate),
                              QLocale::ShortFormat);
}

QStringList rowOf(const Record& record) {
    const Category& category = record.category;
    QString game = titleOf(category.pace);
    QString name = QString::fromStdString(category.name);
    if (const auto level = OpenPack::campaign()->levelOf(category.origin)) {
        game = RecordsDialog::tr("Campaign");
        name = OpenPack::campaign()->numberedTitle(*level);
    } else if (category.origin.kind == Origin::Kind::Level) {
        game = RecordsDialog::tr("Pack");
    } else if (category.origin.kind == Origin::Kind::Daily) {
        game = RecordsDialog::tr("Daily board");
        name = dateText(category.origin.id);
    }
    QStringList board{name, u"%1 × %2"_s.arg(category.width).arg(category.height),
                      RulesEditor::summaryOf(category.rules)};
    board.removeAll(QString());
    return {game,
            board.join(u" · "_s),
            category.pace == Pace::TimeAttack ? RecordsDialog::tr("%1 points").arg(record.score)
                                              : clockText(record.time),
            record.helped ? RecordsDialog::tr("With help") : QString(),
            QString::number(record.wins),
            dateText(record.date)};
}

} // namespace

RecordsDialog::RecordsDialog(const Records& records, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Best Results"));
    auto* table = new QTreeWidget;
    table->setAccessibleName(windowTitle());
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setHeaderLabels({tr("Game"), tr("Board"), tr("Best"), tr("Help"), tr("Wins"), tr("Date")});
    for (const Record& record : records.all()) {
        auto* row = new QTreeWidgetItem(table, rowOf(record));
        for (int column = 0; column < row->columnCount(); ++column) {
            row->setSizeHint(column, fontMetrics().size(0, row->text(column)) + QSize(24, 10));
        }
    }
    table->header()->setStretchLastSection(false);
    table->header()->setMinimumSectionSize(72);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(1, QHeaderView::Stretch);

    auto* note = new QLabel(
        table->topLevelItemCount() == 0
            ? tr("Win a game, and your best result for its size appears here.")
            : tr("A result with a hint, a shuffle or the coach is kept apart from those without."));
    note->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(note);
    layout->addWidget(buttons);
    resize(740, 420);
}

} // namespace linkleap
