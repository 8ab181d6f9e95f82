package redline_test

import (
	"testing"

	"github.com/pothier/pothier/internal/redline"
	"github.com/pothier/pothier/internal/testkit"
	"github.com/pothier/pothier/law"
)

func TestCompare(t *testing.T) {
	marks := map[law.Op][2]string{law.Deleted: {"[-", "-]"}, law.Inserted: {"{+", "+}"}}
	for _, c := range []struct{ before, after, want string }{
		{"Le délai est de deux ans.", "Le délai est de cinq ans.", "Le délai est de[- deux-]{+ cinq+} ans."},
		{"L'acte est nul ; il cesse.", "L’acte est nul\u00a0;  il cesse. ", "L’acte est nul\u00a0;  il cesse. "},
		{"Un.", "Un.\nDeux.", "Un.{+\nDeux.+}"},
		{"il a", "il à", "il[- a-]{+ à+}"},
		{"L'acte est nul.", "Le bail est nul.", "[-L'acte-]{+Le bail+} est nul."},
		{"Le curage de la mare cesse.", "Le pavage de la cour cesse.", "Le[- curage-]{+ pavage+} de la[- mare-]{+ cour+} cesse."},
		{"Le prix annuel de location reste dû.", "Le premier terme de loyer reste dû.", "Le[- prix annuel de location-]{+ premier terme de loyer+} reste dû."},
		{"Il paie le loyer.", "Il paie aussitôt le premier loyer.", "Il paie{+ aussitôt+} le{+ premier+} loyer."},
		{"", "Neuf", "{+Neuf+}"},
	} {
		got := ""
		for _, edit := range redline.Compare(c.before, c.after) {
			got += marks[edit.Op][0] + edit.Text + marks[edit.Op][1]
		}
		testkit.Equal(t, got, c.want)
	}
}
