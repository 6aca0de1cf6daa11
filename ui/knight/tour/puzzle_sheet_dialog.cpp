#include "knight/tour/puzzle_sheet_dialog.h"

#include "knight/hand_tour.h"
#include "knight/wording.h"
#include "shell/fresh_seeds.h"
#include "shell/mode.h"
#include "shell/paper.h"
#include "shell/pieces/piece_names.h"
#include "shell/style/announce.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "solver/tours/tour_puzzle.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The share of the numbers that is given at each level, if that many are not needed anyway.
constexpr std::array givenShares{0.5, 0.33, 0.0};

/// Fills in the sheet's givens, and its path if it has none.
std::optional<PuzzleSheet> dealtSheet(PuzzleSheet sheet, double share, std::uint64_t seed, Effort& effort) {
    TourQuestion question = HandTour(sheet.scene).question();
    question.variation = seed;
    if (sheet.path.empty()) {
        sheet.path = findTour(question, effort).path;
    }
    if (sheet.path.empty()) {
        return std::nullopt;
    }
    const auto fewest = static_cast<std::size_t>(share * static_cast<double>(sheet.path.size()));
    sheet.isGiven = chooseGivens(question.piece, question.terrain, sheet.path, fewest, seed, effort);
    return sheet;
}

} // namespace

PuzzleSheetDialog::PuzzleSheetDialog(const Scene& scene, std::shared_ptr<const WholeTour> tour,
                                     Background& solver, QWidget* parent)
    : QDialog(parent), scene_(scene), tour_(std::move(tour)), solver_(solver),
      saver_(this, tr("The PDF could not be saved.")),
      preview_(withName(makeLabel(), "preview", tr("Preview"))), status_(makeLabel({}, {.name = "status"})),
      level_(withName(new QComboBox, "level", tr("Level"))), withKey_(new QCheckBox(tr("With answer &key"))) {
    setWindowTitle(tr("Print Tour Puzzle"));
    // No larger than the window, which is known to fit the screen.
    const QSize room = (parent->window()->size() - QSize(40, 150)).expandedTo({480, 280});
    preview_->setFixedSize(QSize(800, 520).scaled(room.boundedTo({800, 520}), Qt::KeepAspectRatio));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setAutoFillBackground(true);
    preview_->setBackgroundRole(QPalette::Mid);
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        level_->addItem(Wording::levelName(level));
    }
    level_->setCurrentIndex(static_cast<int>(PuzzleLevel::Medium));
    connect(level_, &QComboBox::currentIndexChanged, this, &PuzzleSheetDialog::deal);
    withKey_->setChecked(true);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* printButton = onClick(new QPushButton(tr("&Print…")), "print", this, &PuzzleSheetDialog::print);
    outlets_ = widgetOf(
        rowOf({onClick(new QPushButton(tr("&Save as PDF…")), "savePdf", this, &PuzzleSheetDialog::savePdf),
               printButton}));
    auto* another =
        onClick(new QPushButton(tr("&Another Puzzle")), "another", this, &PuzzleSheetDialog::deal);
    setLayout(withMargins(
        columnOf({rowOf({level_, another, {status_, 1}}), preview_,
                  rowOf({{withKey_, 1},
                         outlets_,
                         onClick(new QPushButton(tr("Close")), "close", this, &QDialog::reject)})},
                 10),
        {11, 11, 11, 11}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    printButton->setDefault(true);
    deal();
}

void PuzzleSheetDialog::done(int result) {
    if (saver_.finish()) {
        question_.cancel();
        QDialog::done(result);
    }
}

void PuzzleSheetDialog::deal() {
    using Dealt = std::pair<std::optional<PuzzleSheet>, QImage>;
    sheet_.reset();
    outlets_->setEnabled(false);
    status_->setText(tr("Working it out…"));
    const PuzzleSheet blank{scene_, PieceNames::titleOf(scene_.piece, scene_.notation),
                            tour_ ? tour_->path() : std::vector<Point>()};
    const QSize page =
        QSize(preview_->width() * 47 / 100, preview_->height() * 94 / 100) * devicePixelRatioF();
    question_ = solver_.ask(
        [blank, page, share = givenShares.at(level_->currentIndex()),
         seed = freshSeeds().generate64()](const std::stop_token& stop) {
            Effort effort(5 * Effort::oneSecond, stop);
            std::optional<PuzzleSheet> sheet = dealtSheet(blank, share, seed, effort);
            return Dealt(sheet, sheet ? sheet->preview(page) : QImage());
        },
        [this](Dealt dealt) { take(std::move(dealt.first), dealt.second); }, Dealt());
}

void PuzzleSheetDialog::take(std::optional<PuzzleSheet> sheet, const QImage& preview) {
    sheet_ = std::move(sheet);
    QPixmap pages = QPixmap::fromImage(preview);
    pages.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(pages);
    outlets_->setEnabled(sheet_.has_value());
    report(sheet_ ? tr("%1 of %2 numbers are given. There is exactly one solution.")
                        .arg(std::count(sheet_->isGiven.begin(), sheet_->isGiven.end(), true))
                        .arg(sheet_->path.size())
                  : tr("The search gave up. It found no tour, and did not rule one out."));
}

void PuzzleSheetDialog::report(const QString& status) {
    status_->setText(status);
    announce(*this, status);
}

void PuzzleSheetDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    if (!hasPrintDialog(printer)) {
        savePdf();
        return;
    }
    printer.setDocName(tr("Tour puzzle"));
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (sheet_->print(printer, withKey_->isChecked())) {
        accept();
    } else {
        showProblem(this, tr("The puzzle could not be printed."), tr("The printer did not take the pages."));
    }
}

void PuzzleSheetDialog::savePdf() {
    const QString path = saver_.askWhere({.caption = tr("Save as PDF"),
                                          .filter = tr("PDF files (*.pdf)"),
                                          .suffix = u"pdf"_s,
                                          .name = tr("Tour puzzle")});
    if (!path.isEmpty()) {
        saver_.save(
            path, [sheet = *sheet_, withKey = withKey_->isChecked()] { return sheet.pdf(withKey); },
            [this, path] { report(tr("Saved %1.").arg(QFileInfo(path).fileName())); });
    }
}

} // namespace linkleap
