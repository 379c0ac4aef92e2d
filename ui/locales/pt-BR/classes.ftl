set-heading = Passar uma atividade
set-about = Você recebe um único link para enviar. Ninguém precisa de conta, e nada sai de um aparelho até a pessoa fazer a entrega.
set-back = Voltar ao seu rascunho
set-title = Título
set-empty = Adicione até 20 desafios.
set-tower = Torre
set-chapter = Desafio de capítulo
set-add =
    { $kind ->
       *[tower] Adicionar torre
        [chapter] Adicionar desafio
        [code] Adicionar código
        [editor] Adicionar do editor
    }
set-added = Adicionado como desafio { $number }.
set-raise = Mover o desafio { $number } para cima
set-remove = Remover o desafio { $number }
set-condition =
    { $condition ->
       *[help] Ajuda
        [par] Mínimo de movimentos
        [undo] Desfazer
        [retries] Tentativas
    }
set-allowed =
    { $condition ->
       *[help] Com ajuda
        [par] Visível
        [undo] Pode desfazer
        [retries] Várias tentativas
    }
set-restricted =
    { $condition ->
       *[help] Sem ajuda
        [par] Oculto
        [undo] Sem desfazer
        [retries] Uma tentativa
    }
set-qr-name = QR code do link
set-try = Testar
set-site = Endereço do jogo na web
set-site-about = Se o jogo está em um site que os alunos acessam, digite o endereço para gerar um QR code.
set-site-save = Usar este endereço
works-heading = Trabalhos neste aparelho
works-open = Abrir
works-open-name = Abrir o trabalho de { $name }
works-delete-name = Excluir o trabalho de { $name }
works-undo-delete = Desfazer exclusão do trabalho

mark-field = Entregas
mark-placeholder = Cole as entregas aqui. Pode ser até uma conversa ou um e-mail inteiro.
mark-files = Ou solte aqui, mesmo em um zip: até { $megabytes } MB por vez.
mark-unopened = Não foi possível abrir { $file }.
mark-none = Não há nenhuma entrega aí. Toda entrega começa com HANOI.
mark-added =
    { $added ->
        [one] { $added } entrega adicionada.
        [many] { $added } de entregas adicionadas.
       *[other] { $added } entregas adicionadas.
    }
mark-repeats =
    { $repeats ->
        [one] { $repeats } já estava aqui.
        [many] { $repeats } já estavam aqui.
       *[other] { $repeats } já estavam aqui.
    }
mark-rejected =
    { $rejected ->
        [one] { $rejected } não pôde ser usada.
        [many] { $rejected } não puderam ser usadas.
       *[other] { $rejected } não puderam ser usadas.
    }
mark-flaw =
    { $flaw ->
       *[damaged] { $which }: está danificada ou incompleta. Peça de novo.
        [impossible] { $which }: não pode ter sido feita dentro das regras e condições da atividade.
        [newer] { $which }: veio de uma versão mais nova do jogo. Atualize o jogo para ler.
        [tooLong] { $which }: passa do tamanho máximo de uma entrega.
        [noRoom] { $which }: não há espaço. Primeiro exporte e exclua uma tabela antiga.
    }
mark-which = Entrega { $number }
mark-which-named = Entrega { $number }, de { $name }
mark-which-in-file = { $which }, em { $file }
mark-pupils =
    { $pupils ->
        [0] { $pupils } alunos
        [one] { $pupils } aluno
        [many] { $pupils } de alunos
       *[other] { $pupils } alunos
    }
mark-export-events = Exportar eventos em CSV
mark-delete = Excluir esta tabela
mark-delete-pupil = Excluir a linha de { $name }
mark-deleted = Exclusão feita. Você pode desfazer.
mark-undo-delete = Desfazer exclusão
mark-restored = Exclusão desfeita.
mark-caption = Escolha um cabeçalho para ordenar, um nome para ver detalhes ou um resultado para rever.
mark-column =
    { $column ->
       *[name] Nome
        [thought] Tempo médio até o primeiro movimento
        [undos] Desfeitos
        [refused] Movimentos recusados
        [delete] Excluir
    }
mark-column-prediction =
    { $discs ->
        [one] Previsão para { $discs } disco
        [many] Previsão para { $discs } de discos
       *[other] Previsão para { $discs } discos
    }
mark-later = Nova entrega, a última de { $count }
mark-begun = Começou em { $date }
mark-moves =
    { $moves ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
        [many] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
mark-perfect = o mínimo
mark-unfinished = Parou no movimento { $moves }
mark-untried = Não tentou
mark-tries =
    { $tries ->
        [one] { $time }, { $tries } tentativa
        [many] { $time }, { $tries } de tentativas
       *[other] { $time }, { $tries } tentativas
    }
mark-first-move = primeiro movimento após { $time }
mark-undos =
    { $undos ->
        [one] { $undos } desfeito
        [many] { $undos } desfeitos
       *[other] { $undos } desfeitos
    }
mark-refused =
    { $refused ->
        [one] { $refused } recusado
        [many] { $refused } recusados
       *[other] { $refused } recusados
    }
mark-share = { $count } de { $pupils }
mark-trouble-heading = Onde a turma errou
mark-trouble = { $puzzle }: para { $pupils } de { $all }, o primeiro deslize foi no movimento { $number }, ao levar o disco { $disc } de { $from } para { $to }.
teach-back = Voltar
teach-print = Imprimir
teach-no-printer = O aplicativo não imprime no celular nem no tablet. Use o jogo na web ou um computador.
ready-title =
    { $name ->
       *[pattern] Descubra o padrão
        [recursion] Escreva a recursão
        [planning] Tarefa de planejamento
    }
set-templates = Começar de um modelo
set-planning-about = A tarefa de planejamento tem oito desafios, cada um mais longo que o anterior, com uma tentativa para cada. Não é um teste clínico.
set-exercises = Exercícios de programação
start-lesson = Iniciar
start-class = Nome da turma
start-class-about = Cada turma ganha sua própria tabela. Você pode deixar em branco.
start-scan = Escaneie isto com a câmera do seu aparelho.
start-copied = Copiado. Envie aos seus alunos.
start-other-ways = Outras formas
start-no-address = Esta cópia do jogo não tem um endereço que os alunos acessem, então não há link nem QR code. Estas formas funcionam:
ways-here = Neste aparelho
ways-here-about = Os alunos se revezam aqui. Também é assim que você pode testar.
ways-here-open = Abrir aqui
ways-app = No aplicativo instalado
ways-app-about = Os alunos colam um código no campo de código, em Desafios, na aba Editor.
ways-site = Em um site
ways-site-local = Esse endereço só leva a este aparelho.
classes-heading = Turmas
classes-none = Cada turma que você iniciar vai aparecer aqui, com os resultados.
classes-handed-in = Entregas: { $pupils }
classes-handed-in-of = Entregas: { $pupils } de { $all }
class-pass-on = Passar aos alunos
mark-barren = { $file } não contém nenhuma entrega.
mark-no-room = { $file } não foi lido, pois o limite é de { $megabytes } MB por vez.
mark-mixed = Algumas estão nas tabelas de outras turmas.
mark-judging = Executando os programas. Pendentes: { $waiting }.
mark-verdict =
    { $verdict ->
       *[passed] Aprovado
        [failed] Não aprovado
        [waiting] Aguardando
    }
mark-stopped = ({ $moves })
mark-is-right = certo
mark-best = O melhor possível
mark-key = A estrela indica o mínimo; a lâmpada, que houve ajuda; os parênteses, um desafio não concluído.
mark-rename = Corrigir o nome
mark-open-program = Ver a execução
mark-predicted =
    { $right ->
       *[true] Previu { $answer } para uma torre de { $discs }, e acertou.
        [false] Previu { $answer } para uma torre de { $discs }, em vez de { $fewest }.
    }
words-heading = Nas palavras deles
words-about = “Discutir” mostra isto sem os nomes. Oculte o que a turma não deve ver.
words-hide = Ocultar
words-hide-of = Ocultar as palavras de { $name }
ways-file = Como arquivo
ways-file-about = Coloque em uma pasta compartilhada ou um pen drive. No computador, abre com dois cliques e não precisa de rede.
ways-file-save = Salvar arquivo para os alunos
ways-lms = Em uma plataforma de ensino
ways-lms-about = Um pacote SCORM 1.2, que lança as notas no boletim. Um desafio resolvido com o mínimo e sem ajuda, ou um exercício aprovado, vale a nota cheia. Qualquer outra solução do aluno vale metade.
ways-lms-save = Salvar para um AVA
ways-offline = é preciso conexão com este site
ways-no-python = os exercícios precisam de Python, e esta cópia do jogo não tem
