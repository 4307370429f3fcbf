"""Words that mean something in a class list, in English, Spanish, French and German.

They are written as `words` returns them: in lower case, with no accents.
"""

import re
import unicodedata

_WORD = re.compile(r"[^\W_]+")
_ACCENT = re.compile(r"[\u0300-\u036f]")


def words(text: str) -> list[str]:
    return _WORD.findall(_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()))


def terms(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


CHILDREN = terms("""
    student students pupil pupils child children learner learners kid kids scholar scholars
    alumno alumna alumnos alumnas alumnado estudiante estudiantes
    eleve eleves enfant enfants etudiant etudiante etudiants apprenant
    schuler schulers schulerin schulerinnen schueler schuelerin kind kindes kinder sus
""")
GROUPS_OF_CHILDREN = terms("boys girls ninos ninas chicos chicas garcons filles jungen madchen")
ADULTS = terms("""
    teacher teachers coteacher staff faculty aide aides assistant assistants instructor coach principal
    headteacher admin administrator manager proctor tutor parent parents guardian guardians carer mother
    father relative adult adults volunteer observer counselor substitute helper paraprofessional librarian
    profesor profesora profesores profesorado maestro maestra maestros docente docentes tutora padre madre
    padres director directora auxiliar apoderado acudiente
    enseignant enseignante enseignants professeur professeure professeurs maitre maitresse directeur
    directrice atsem aesh responsable responsables pere mere tuteur personnel adulte adultes
    lehrer lehrerin lehrkraft lehrkrafte klassenlehrer klassenlehrerin klassenleitung eltern elternteil
    mutter vater erzieher erzieherin erziehungsberechtigte erziehungsberechtigter schulleitung
""")
# As a whole remark or role only, since Ta is also a family name.
ADULT_INITIALS = terms("ta hlta lsa sna")
HONORIFICS = terms("""
    mr mrs ms miss mx dr prof sr sra srta senor senora senorita profe
    mme mlle madame monsieur mademoiselle herr frau
""")
INACTIVE = terms("""
    inactive withdrawn withdrew left leaver transferred dropped tobedeleted deleted archived disabled
    suspended graduated unenrolled exited former moved baja inactivo inactiva retirado retirada trasladado
    trasladada inactif radie radiee sorti sortie parti partie inaktiv abgemeldet ausgeschieden abgegangen
""")
YES = terms("true yes y 1 x si oui vrai ja wahr verdadero")
NO = terms("false no n 0 non faux nein falsch falso")
PLACEHOLDERS = terms("test demo sample example dummy prueba ejemplo exemple beispiel testschuler")

# The words of titles, totals and footers. A cell with nothing else in it is no one's name.
LABELS = terms("""
    total totals subtotal average averages median count sum points possible date printed generated exported
    updated created class classes classroom roster register room grade grades year term semester period
    group section school elementary primary academy report homeroom attendance names notes confidential
    enrolled enrollment kindergarten maximum minimum instructions
    totales promedio suma fecha lista listado clase curso grupo grado aula colegio escuela primaria pagina
    totaux moyenne effectif effectifs somme liste classe groupe ecole annee imprime
    gesamt gesamtzahl insgesamt summe anzahl durchschnitt mittelwert datum klasse klassenliste namensliste
    schulerliste gruppe schule grundschule schuljahr seite
""")
ALSO_NAMES = terms("child kind parent madre pere mere maitre nino ninos sum sus")
# These can also be names, so they count as a label only beside a word from LABELS or a number.
LABEL_COMPANY = terms("""
    list page table stand mean media max grand overall number no of the in on for and my our end as at s
    de del la el los des du d l der die nombre numero general generale math maths
""")

PARTICLES = terms("""
    van von vom zu zur der den ter ten de del della dela di da das do dos du des la las le los
    el al bin bint binti ibn ben abu st saint san santa mac mc
""")
SUFFIXES = terms("jr sr jnr ii iii iv")

# Only a hint of which name comes first, so it leaves out those that are common family names too.
GIVEN_NAMES = terms("""
    aaliyah aarav abigail adam adrian aiden aisha alba alejandro alex alexander alfie alice alvaro amara
    amelia amelie amir amy ana andrea angel ann anna anne antoine antonio archie aria arjun ava avery bella
    ben benjamin beth bob caleb camila camille carla carlos carmen charlie charlotte chloe clara claire
    daniel daniela david diego dylan elena eli elias elijah elizabeth ella ellen ellie eloise elsa emil
    emilia emily emma enzo eric ethan eva evelyn evie fatima felix finn francisco freya gabriel grace greta
    hamza hana hanna hannah harry hugo ian ibrahim ida ines irene isaac isabel isabella isla ivy jack jacob
    jade jake jan jane javier jayden jean jesus jo joe john jonas jorge jose joseph joshua juan jules julia
    julian julie kai kate laura layla lea leah lena leni leo leonie levi liam lily lina lola lou louis
    louise luca lucas lucia lucy luis luisa lukas luke luna madison mael manon manuel marco maria marie mark
    marta martina mary mateo mathis matteo matthew max maya mia michael miguel mila mohamed mohammed moritz
    muhammad nathan nicolas nina noah noe nora oliver olivia omar oscar pablo paul paula pedro peter pierre
    poppy priya rafael raphael rosa ruby sam samuel sara sarah sebastian sofia sophia sophie theo tim tom
    valentina valeria victoria william yusuf zara zoe
""")
