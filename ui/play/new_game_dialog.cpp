#include "play/new_game_dialog.h"

#include "board/rules_editor.h"
#include "board/tile_painter.h"
#include "play/deal_source.h"
#include "play/shape_picker.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr QSize previewSize(350, 180);

} // namespace

QString whyNotDealt(const Board& shape, Verdict verdict) {
    if (shape.tileCount() == 0) {
        return NewGameDialog::tr("The board has no tiles.");
    }
    if (shape.tileCount() % 2 == 1) {
        return NewGameDialog::tr("The number of tiles, %1, is odd, so they cannot all be paired.")
            .arg(shape.tileCount());
    }
    return verdict == Verdict::Unwinnable
               ? NewGameDialog::tr("This board cannot be cleared under these rules, however it is dealt.")
               : NewGameDialog::tr("No winnable deal was found for this board under these rules.");
}

NewGameDialog::NewGameDialog(const GameSetup& initial, SolverModel& solver, QWidget* parent)
    : QDialog(parent), solver_(solver), picker_(new ShapePicker(initial.shape)), pace_(new QComboBox),
      difficulty_(new QComboBox), faces_(new QSpinBox), seed_(new QSpinBox), preview_(new QLabel),
      verdict_(new QLabel) {
    setWindowTitle(tr("New Game"));
    preview_->setFixedSize(previewSize);
    preview_->setAccessibleName(tr("Preview"));
    verdict_->setObjectName("verdict");
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    verdict_->setFixedSize(previewSize.width(), 3 * fontMetrics().lineSpacing() + 4);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    play_ = buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* right = new QVBoxLayout;
    right->addWidget(preview_);
    right->addWidget(verdict_);
    right->addLayout(makeForm(initial));
    right->addStretch();
    right->addWidget(buttons);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(16, 16, 16, 16);
    columns->setSpacing(20);
    columns->addWidget(picker_, 1);
    columns->addLayout(right);
    right->setSpacing(8);

    connect(picker_, &ShapePicker::picked, this, [this](bool bringsRules) {
        if (bringsRules) {
            rules_->setRules(picker_->shape().rules);
        }
        redeal();
    });
    connect(picker_, &ShapePicker::activated, play_, &QPushButton::click);
    picker_->setFocus();
    play_->setDefault(true);
    redeal();
}

QLayout* NewGameDialog::makeForm(const GameSetup& initial) {
    pace_->setObjectName("pace");
    pace_->addItems(
        {tr("Relaxed: no clock"), tr("Classic: the clock counts up"), tr("Time attack: beat the bar")});
    pace_->setCurrentIndex(static_cast<int>(initial.pace));
    difficulty_->setObjectName("difficulty");
    difficulty_->addItem(tr("As it falls"));
    for (const Difficulty difficulty : allDifficulties) {
        difficulty_->addItem(RulesEditor::titleOf(difficulty));
    }
    difficulty_->setCurrentIndex(initial.difficulty ? static_cast<int>(*initial.difficulty) + 1 : 0);
    difficulty_->setToolTip(tr("Measured by how often random play wins the deal."));
    faces_->setObjectName("faces");
    faces_->setRange(0, 999);
    faces_->setSpecialValueText(tr("Automatic"));
    faces_->setValue(initial.faces.value_or(0));
    faces_->setToolTip(tr("The number of different pictures. More make a harder game."));
    seed_->setObjectName("seed");
    seed_->setAccessibleName(tr("Deal number"));
    seed_->setRange(0, std::numeric_limits<int>::max());
    seed_->setValue(randomSeed());
    seed_->setToolTip(tr("The same choices and number always give the same deal."));
    auto* another = new QToolButton;
    another->setIcon(themedIcon(u"dice"_s));
    another->setText(tr("Another deal"));
    another->setToolTip(another->text());
    auto* seedRow = new QHBoxLayout;
    seedRow->addWidget(seed_, 1);
    seedRow->addWidget(another);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    form->addRow(tr("Game"), pace_);
    form->addRow(tr("Difficulty"), difficulty_);
    rules_ = new RulesEditor(form);
    rules_->setRules(initial.shape.rules);
    form->addRow(tr("Faces"), faces_);
    form->addRow(tr("Deal number"), seedRow);

    connect(another, &QToolButton::clicked, this, [this] { seed_->setValue(randomSeed()); });
    connect(rules_, &RulesEditor::edited, this, &NewGameDialog::redeal);
    connect(difficulty_, &QComboBox::currentIndexChanged, this, &NewGameDialog::redeal);
    connect(faces_, &QSpinBox::valueChanged, this, &NewGameDialog::redeal);
    connect(seed_, &QSpinBox::valueChanged, this, &NewGameDialog::redeal);
    connect(pace_, &QComboBox::currentIndexChanged, this, &NewGameDialog::showPace);
    return form;
}

GameSetup NewGameDialog::setup() const {
    GameSetup setup{.shape = picker_->shape(), .pace = static_cast<Pace>(pace_->currentIndex())};
    setup.shape.rules = rules_->rules();
    if (faces_->value() > 0) {
        setup.faces = faces_->value();
    }
    if (difficulty_->currentIndex() > 0) {
        setup.difficulty = allDifficulties[difficulty_->currentIndex() - 1];
    }
    return setup;
}

std::uint64_t NewGameDialog::seed() const {
    return seed_->value();
}

void NewGameDialog::done(int result) {
    dealing_.cancel();
    QDialog::done(result);
}

void NewGameDialog::redeal() {
    deal_.reset();
    const DealRequest request = setup().request(seed());
    const bool hasBlanks = request.shape.undealtCount() > 0;
    for (QWidget* choice : std::array<QWidget*, 3>{difficulty_, faces_, seed_}) {
        choice->setEnabled(hasBlanks);
    }
    showPreview(request.shape, true);
    verdict_->setText(tr("Dealing…"));
    const int tiles = request.shape.tileCount();
    if (tiles == 0 || tiles % 2 == 1) {
        dealing_.cancel();
        showDeal({Verdict::Unwinnable});
        return;
    }
    play_->setEnabled(true);
    dealing_ = solver_.deal(request, [this](Deal deal) { showDeal(std::move(deal)); });
}

void NewGameDialog::showDeal(Deal deal) {
    deal_ = std::move(deal);
    const GameSetup chosen = setup();
    play_->setEnabled(deal_->verdict == Verdict::Winnable);
    if (deal_->verdict != Verdict::Winnable) {
        verdict_->setText(whyNotDealt(chosen.shape, deal_->verdict));
        return;
    }
    QStringList lines{tr("%1 tiles, proved winnable.").arg(deal_->board.tileCount())};
    const auto wanted = chosen.difficulty ? chosen.difficulty : chosen.shape.dealing.difficulty;
    if (const auto& luck = deal_->luck) {
        const QString sentence =
            luck->difficulty() == wanted
                ? tr("%1: random play wins %2% of games.")
                : tr("The nearest difficulty found for this board is %1: random play wins %2% of games.");
        lines += sentence.arg(RulesEditor::titleOf(luck->difficulty())).arg(qRound(100 * luck->share()));
    } else if (wanted) {
        lines += tr("The board is too large for its difficulty to be measured.");
    }
    verdict_->setText(lines.join(u'\n'));
    showPace();
}

// The faces of a time attack stay hidden, as they do on the board until it starts.
void NewGameDialog::showPace() {
    if (deal_ && deal_->verdict == Verdict::Winnable) {
        showPreview(deal_->board, static_cast<Pace>(pace_->currentIndex()) == Pace::TimeAttack);
    }
}

void NewGameDialog::showPreview(const Board& board, bool hideFaces) {
    preview_->setPixmap(boardThumbnail(board, previewSize, devicePixelRatioF(), hideFaces));
}

} // namespace linkleap
